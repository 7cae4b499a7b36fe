// Moves the pad's form on with each entry, and back with each Undo, before the server has answered.
//
// The form lists its stops in order, as templates: a cell, a player's turn or a table of four. One that
// is filled in has the number of that move as data-move. The form is at the first that has none.
import { region } from "../taps/page.js";
import { actionOf, changes, fieldsOf, isUndo } from "../taps/queue.js";
import { forgetTyping } from "../taps/typing.js";

const PLACE = ["row", "seat", "table"];
const ENTRIES = ["score", "bank", "bust", "wipe", "round", "table"];

const openStops = (form) => [...form.querySelectorAll("[data-stop]:not([data-move])")];
const placeOf = (stop) => PLACE.filter((name) => name in stop.dataset);

// The server may have drawn the form with a refused entry, which is not for the next stop.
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

function goTo(form, stop) {
  for (const name of placeOf(stop)) form.elements[name].value = stop.dataset[name];
  form.dataset.says = stop.dataset.says;
  for (const part of [...stop.content.cloneNode(true).children]) {
    form.querySelector(`[data-slot=${part.dataset.slot}]`).replaceChildren(...part.childNodes);
  }
  form.querySelector("[data-fields]")?.toggleAttribute("disabled", stop.dataset.stop === "end");
  for (const marked of region.querySelectorAll("[aria-current]")) marked.removeAttribute("aria-current");
  region.querySelector(`.seat[data-seat="${stop.dataset.seat}"]`)?.setAttribute("aria-current", "true");
  empty(form);
  form.dispatchEvent(new Event("pad:moved", { bubbles: true }));
}

// A box is not offered again to a player who has filled it.
function markBox(form, stop, isFilled) {
  const { box, seat } = stop.dataset;
  const choice = form.querySelector(`[name=box][value="${box}"]`)?.closest("[data-filled-by]");
  if (!choice) return;
  const others = choice.dataset.filledBy.split(" ").filter((each) => each !== seat);
  choice.dataset.filledBy = (isFilled ? [...others, seat] : others).join(" ");
}

// Both of these return the stop that the tap is about, if there is one.
function fillIn(form, tap) {
  const fields = fieldsOf(tap);
  const move = ++form.dataset.moves;
  const [stop, ...later] = openStops(form);
  const isHere = stop && placeOf(stop).every((name) => stop.dataset[name] === fields.get(name));
  if (!isHere || !ENTRIES.includes(actionOf(tap))) return null;
  stop.dataset.move = move;
  if (fields.has("box")) stop.dataset.box = fields.get("box");
  markBox(form, stop, true);
  const isPartners = ({ dataset }) => dataset.row === fields.get("row") && dataset.seat === fields.get("partner");
  const partners = later.find(isPartners);
  if (partners) partners.dataset.move = move;
  return stop;
}

function takeBack(form) {
  const move = form.dataset.moves--;
  const stops = form.querySelectorAll(`[data-move="${move}"]`);
  for (const stop of stops) {
    delete stop.dataset.move;
    markBox(form, stop, false);
  }
  return stops[0];
}

// Take the form through each waiting tap that it has not been through, such as those from before a reload.
export function passWaitingTaps() {
  const form = region.querySelector("[data-stop]")?.closest("form");
  if (!form) return;
  for (const tap of changes().filter((each) => !each.hasPassed)) {
    tap.hasPassed = true;
    tap.holds = [...(tap.holds ?? []), form];
    tap.stop = isUndo(tap) ? takeBack(form) : fillIn(form, tap);
    const [next] = openStops(form);
    if (tap.stop && next) goTo(form, next);
  }
}
