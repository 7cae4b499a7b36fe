// A turn that is being built from keys. The keys only fill in the form: the server scores it.
import { forgetTyping, markTyped } from "../../taps/typing.js";

let latest = null; // the server's latest word on the keys
let asking = new AbortController();

const codesIn = (form) => form.elements.keys.value.split(" ").filter(Boolean);
const keyFor = (form, code) => form.querySelector(`[name=key][value="${code}"]`);

// NaN unless every key shows its points.
function sumOfKeys(form, codes) {
  return codes.reduce((sum, code) => sum + Number(keyFor(form, code)?.dataset.points || NaN), 0);
}

// What the turn comes to, in this box if one is chosen. NaN if only the server can say, and has not.
export function pointsOfKeys(form, box) {
  const codes = form.elements.keys ? codesIn(form) : [];
  const reading = latest?.codes === codes.join(" ") ? latest : null;
  const points = box === null ? reading?.points : reading?.boxes?.[box];
  return points ?? (codes.length ? sumOfKeys(form, codes) : NaN);
}

// What can be said until the server answers, and with no signal.
function provisionalWords(form, codes) {
  if (!codes.length) return form.querySelector("[data-opening]").dataset.opening;
  const total = sumOfKeys(form, codes);
  return Number.isNaN(total) ? null : `${total.toLocaleString("en-GB")} this turn`;
}

function drawBox(box, hasHand, reading) {
  const button = box.querySelector("button");
  const worth = reading?.boxes?.[button.value];
  box.querySelector("a").hidden = hasHand;
  button.hidden = !hasHand;
  button.classList.toggle("nothing", worth === 0);
  button.querySelector("[data-worth]").textContent = worth ?? "";
}

function drawTurn(form) {
  const codes = codesIn(form);
  const reading = latest?.codes === codes.join(" ") ? latest : null;
  const isOver = reading?.isOver || codes.length === Number(form.dataset.hand);

  const tapped = form.querySelector("[data-tapped]");
  tapped.replaceChildren(...codes.map((code) => keyFor(form, code)?.querySelector(".face").cloneNode(true) ?? ""));
  tapped.scrollLeft = tapped.scrollWidth;
  const words = reading?.says ?? provisionalWords(form, codes);
  if (words) form.querySelector("[data-reading]").textContent = words;

  for (const key of form.querySelectorAll("[name=key]")) key.disabled = key.value === "back" ? !codes.length : isOver;
  const save = form.querySelector("[data-saves]");
  if (save) save.disabled = !codes.length || reading?.canBeSaved === false;
  for (const box of form.querySelectorAll("[data-box]")) drawBox(box, isOver, reading);
}

async function askForReading(form) {
  asking.abort();
  asking = new AbortController();
  const { keys, seat, row } = form.elements;
  const codes = keys.value;
  markTyped(keys); // so that news from another phone leaves this turn alone
  const query = new URLSearchParams({ reading: 1, keys: codes, seat: seat.value, row: row?.value ?? "" });
  let reading;
  try {
    const reply = await fetch(`${form.getAttribute("action")}?${query}`, { signal: asking.signal });
    reading = await reply.json();
  } catch (error) {
    if (error.name === "AbortError") return;
    const says = provisionalWords(form, codesIn(form)) ?? "The sum will follow. Carry on.";
    reading = { codes, says, isProvisional: true };
  }
  if (keys.value !== codes) return;
  keys.value = reading.codes; // without any taps that came after the turn was over
  latest = reading;
  drawTurn(form);
}

// The tab keeps the turn in play, through a reload or a visit to another cell. A correction is not kept.
function withKeptTurn(form, use) {
  if (!form.dataset.turn) return;
  try {
    use(sessionStorage, `turn ${form.getAttribute("action")}`, form.dataset.turn);
  } catch {
    // Where storage is forbidden, a turn lasts as long as its form does.
  }
}

function setCodes(form, codes) {
  const { keys } = form.elements;
  keys.value = codes.join(" ");
  withKeptTurn(form, (storage, name, entry) => storage.setItem(name, JSON.stringify({ entry, codes })));
  drawTurn(form);
  if (codes.length) askForReading(form);
  else forgetTyping(keys);
}

export function pressKey({ form, value }) {
  const codes = codesIn(form);
  setCodes(form, value === "back" ? codes.slice(0, -1) : [...codes, value]);
}

// Show a turn that was tapped, and is to be changed, as it was tapped.
export function reopenKeys(form, codes) {
  if (!codes || !form.elements.points) return;
  form.elements.points.value = "";
  form.querySelector("[data-either]")?.removeAttribute("data-typing");
  setCodes(form, codes.split(" "));
}

// Empty the form, as its turn has been sent or it has moved to another.
export function clearTurn(form) {
  latest = null;
  form.elements.keys.value = "";
  drawTurn(form);
}

export function forgetKeptTurn(form) {
  withKeptTurn(form, (storage, name) => storage.removeItem(name));
}

// Carry on with the form as the server has drawn it.
export function resumeTurn(form) {
  const { keys } = form.elements;
  withKeptTurn(form, (storage, name, entry) => {
    const kept = JSON.parse(storage.getItem(name));
    if (!keys.value && kept?.entry === entry) keys.value = kept.codes.join(" ");
  });
  drawTurn(form);
  if (!keys.value) return;
  if (latest?.codes === keys.value && !latest.isProvisional) markTyped(keys);
  else askForReading(form);
}
