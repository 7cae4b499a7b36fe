// The print page: keeps the address true to the preview, and never prints a preview that is behind.
const form = document.getElementById("print-options");
const preview = document.getElementById("preview");

const choices = () => {
  const fields = new URLSearchParams(new FormData(form));
  // These come and go with the replies, and are nobody's choice.
  for (const name of ["names_shown", "names_for", "blanks"]) fields.delete(name);
  return fields.toString();
};

let asked = choices();
// A page that has come back with a question has its answer ticked, but not yet drawn.
let shown = document.querySelector("[data-unready]") ? null : asked;
let wantsToPrint = false;

// The address names nobody, so the tab keeps the people for a reload. A group's list goes with the group.
const names = form.elements.names;
const group = document.querySelector(".group-name")?.pathname;
const kept = history.state;
if (names && !names.value && kept?.names && (!kept.group || kept.group === group)) {
  names.value = kept.names; // previews.js then asks for the preview again
  names.closest("details").open = true;
}

function showAddress() {
  const { address, people } = preview.firstElementChild.dataset;
  history.replaceState({ ...history.state, names: people || names?.value, group }, "", address);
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
