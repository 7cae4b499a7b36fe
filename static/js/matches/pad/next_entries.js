// Moves the pad's form on with each entry, and back with each Undo, before the server has answered.
//
// The form lists its entries in order, as templates: a cell, a player's turn or a table of four. One that
// is filled in has the number of that move as data-move. The form is at the first that has none.
import { region } from "../../taps/page.js";
import { actionOf, changes, fieldsOf, isUndo } from "../../taps/queue.js";
import { forgetTyping } from "../../taps/typing.js";

const PLACE = ["row", "seat", "table"];
const ENTRIES = ["score", "bank", "bust", "wipe", "round", "table"];

const openEntries = (form) => [...form.querySelectorAll("[data-next-entry]:not([data-move])")];
const placeOf = (entry) => PLACE.filter((name) => name in entry.dataset);

// The server may have drawn the form with a refused entry, which is not for the next entry.
function empty(form) {
  form.querySelector("[role=alert]")?.remove();
  for (const field of form.querySelectorAll("input:not([type=hidden], [type=checkbox])")) field.defaultValue = "";
  for (const choice of form.querySelectorAll("[checked], [selected]")) {
    choice.removeAttribute("checked");
    choice.removeAttribute("selected");
  }
  forgetTyping(form);
  form.reset();
}

function goTo(form, entry) {
  for (const name of placeOf(entry)) form.elements[name].value = entry.dataset[name];
  form.dataset.says = entry.dataset.says;
  for (const part of [...entry.content.cloneNode(true).children]) {
    form.querySelector(`[data-slot=${part.dataset.slot}]`).replaceChildren(...part.childNodes);
  }
  form.querySelector("[data-fields]")?.toggleAttribute("disabled", entry.dataset.nextEntry === "end");
  for (const marked of region.querySelectorAll("[aria-current]")) marked.removeAttribute("aria-current");
  region.querySelector(`.seat[data-seat="${entry.dataset.seat}"]`)?.setAttribute("aria-current", "true");
  empty(form);
  form.dispatchEvent(new Event("pad:moved", { bubbles: true }));
}

// A box is not offered again to a player who has filled it.
function markBox(form, entry, isFilled) {
  const { box, seat } = entry.dataset;
  const choice = form.querySelector(`[name=box][value="${box}"]`)?.closest("[data-filled-by]");
  if (!choice) return;
  const others = choice.dataset.filledBy.split(" ").filter((each) => each !== seat);
  choice.dataset.filledBy = (isFilled ? [...others, seat] : others).join(" ");
}

// Both of these return the entry that the tap is about, if there is one.
function fillIn(form, tap) {
  const fields = fieldsOf(tap);
  const move = ++form.dataset.moves;
  const [entry, ...later] = openEntries(form);
  const isHere = entry && placeOf(entry).every((name) => entry.dataset[name] === fields.get(name));
  if (!isHere || !ENTRIES.includes(actionOf(tap))) return null;
  entry.dataset.move = move;
  if (fields.has("box")) entry.dataset.box = fields.get("box");
  markBox(form, entry, true);
  const isPartners = ({ dataset }) => dataset.row === fields.get("row") && dataset.seat === fields.get("partner");
  const partners = later.find(isPartners);
  if (partners) partners.dataset.move = move;
  return entry;
}

function takeBack(form) {
  const move = form.dataset.moves--;
  const entries = form.querySelectorAll(`[data-move="${move}"]`);
  for (const entry of entries) {
    delete entry.dataset.move;
    markBox(form, entry, false);
  }
  return entries[0];
}

// Take the form through each waiting tap that it has not been through, such as those from before a reload.
export function passWaitingTaps() {
  const form = region.querySelector("[data-next-entry]")?.closest("form");
  if (!form) return;
  for (const tap of changes().filter((each) => !each.hasPassed)) {
    tap.hasPassed = true;
    tap.holds = [...(tap.holds ?? []), form];
    tap.entry = isUndo(tap) ? takeBack(form) : fillIn(form, tap);
    const [next] = openEntries(form);
    if (tap.entry && next) goTo(form, next);
  }
}
