// The print page: keeps the address true to the preview, and never prints a preview that is behind.
const form = document.getElementById("print-options");
const preview = document.getElementById("preview");

const choices = () => {
  const fields = new URLSearchParams(new FormData(form));
  // These come and go with the replies, and are nobody's choice.
  for (const name of ["names_shown", "blanks"]) fields.delete(name);
  return fields.toString();
};

let shown = choices();
let asked = shown;
let wantsToPrint = false;

// The address names nobody, so the tab keeps the list for a reload. A group's list goes with the group.
const names = form.elements.names;
const group = document.querySelector(".group-name")?.pathname;
const kept = history.state;
if (names && !names.value && kept?.names && (!kept.group || kept.group === group)) {
  names.value = kept.names; // previews.js then asks for the preview again
  names.closest("details").open = true;
  const reading = Object.assign(document.createElement("input"), { type: "hidden", name: "names_as" });
  reading.value = kept.reading ?? "";
  document.getElementById("understood").append(reading);
}

function showAddress() {
  const { address } = preview.firstElementChild.dataset;
  const list = { names: names?.value, reading: form.elements.names_as?.value, group };
  history.replaceState({ ...history.state, ...list }, "", address);
}

function printOrSayWhyNot() {
  wantsToPrint = false;
  const reason = document.querySelector("[data-unready]");
  if (!reason) return window.print();
  const link = reason.querySelector("a");
  if (link) document.querySelector(link.hash).focus();
  else reason.scrollIntoView({ block: "center" });
}

showAddress();
form.addEventListener("input", () => { wantsToPrint = false; });
preview.addEventListener("htmx:confirm", (event) => {
  // Leaving a box reports a change that typing in it has already asked about.
  const isRepeat = choices() === asked && event.detail.triggeringEvent.type !== "again";
  if (isRepeat) event.preventDefault();
  asked = choices();
});
preview.addEventListener("htmx:afterSwap", () => {
  shown = asked;
  showAddress();
  if (wantsToPrint) printOrSayWhyNot();
});
document.getElementById("print-now").addEventListener("click", () => {
  if (choices() === shown) return printOrSayWhyNot();
  wantsToPrint = true;
  htmx.trigger(preview, "again");
});
