// Shows what is waiting, in its cell and beside its player. The totals themselves are only ever the server's.
import { make, region } from "../../taps/page.js";
import { actionOf, changes, fieldsOf } from "../../taps/queue.js";
import { linkTo } from "./entering.js";
import { figure, formOnShow } from "./form.js";
import { emptied, entries, facts, placeIn, rowAt } from "./sheet.js";

// What a tap adds to its player's total, or NaN where only the server can say.
function gainOf(tap) {
  if (actionOf(tap) === "count") return Number(fieldsOf(tap).get("by") ?? NaN);
  const isFresh = tap.place && linkTo(tap.place)?.dataset.points === undefined;
  return isFresh && facts().addsUp ? (tap.amount ?? NaN) : NaN;
}

function inWords(gain) {
  return Number.isNaN(gain) ? "Waiting" : `${gain < 0 ? "" : "+"}${figure(gain)} waiting`;
}

// The server offers no Undo until it has an entry.
function offerUndo() {
  if (document.getElementById("undo") || !changes().some((tap) => tap.isLate)) return;
  const undo = make("button", { className: "button", id: "undo", name: "do", value: "undo" }, "Undo");
  document.getElementById("endings")?.append(undo);
}

// A sheet that gains a row for each turn gains one here too, so that there is always a cell to tap.
function addRowsAsFarAs(wanted) {
  const body = region.querySelector(".sheet[data-open-ended] tbody");
  const lastRow = () => placeIn(new URL(body.lastElementChild.querySelector("a").href).searchParams).row;
  while (body?.lastElementChild && lastRow() < wanted) {
    const row = lastRow() + 1;
    const { label } = rowAt(row);
    const cells = facts().names.map((name, seat) => {
      const address = `${location.pathname}?row=${row}&seat=${seat}`;
      const link = make("a", { href: address }, make("span", { className: "unseen" }, `Enter ${name}, ${label}:`));
      link.setAttribute("hx-get", address);
      return make("td", {}, link);
    });
    body.append(make("tr", {}, make("th", { scope: "row" }, label), ...cells));
    htmx.process(body.lastElementChild);
  }
}

function markTurn() {
  const form = formOnShow();
  if (!form) return;
  const place = form.hasAttribute("data-done") ? {} : placeIn(new FormData(form));
  for (const marked of region.querySelectorAll("[aria-current]")) marked.removeAttribute("aria-current");
  for (const each of [linkTo(place), region.querySelector(`.seat[data-seat="${place.seat}"]`)]) {
    each?.setAttribute("aria-current", "true");
  }
  region.querySelectorAll(".score-sheet thead th:has(bdi)").forEach((name, seat) => name.classList.toggle("now", seat === place.seat));
}

// Where counters are paid out each round, the next round follows those that are waiting.
function numberRound() {
  const form = region.querySelector("[data-round]");
  if (!form) return;
  const waiting = entries().map((tap) => Number(fieldsOf(tap).get("round")) + 1);
  form.elements.round.value = form.querySelector("[data-round-number]").textContent = Math.max(form.dataset.round, ...waiting);
}

export function showWaiting() {
  offerUndo();
  numberRound();
  const late = entries().filter((tap) => tap.isLate);
  addRowsAsFarAs(Math.max(...late.map((tap) => (tap.place?.row ?? -2) + 1)));
  markTurn();
  for (const marked of region.querySelectorAll("[data-waiting]")) delete marked.dataset.waiting;
  const gains = new Map();
  for (const place of emptied()) {
    gains.set(`${place.seat}`, NaN);
    linkTo(place)?.setAttribute("data-waiting", "");
  }
  for (const tap of late) {
    const fields = fieldsOf(tap);
    for (const seat of ["seat", "partner", "winner"].flatMap((name) => fields.getAll(name))) {
      gains.set(seat, (gains.get(seat) ?? 0) + gainOf(tap));
    }
    if (tap.place) linkTo(tap.place)?.setAttribute("data-waiting", Number.isFinite(tap.amount) ? figure(tap.amount) : "…");
    // A second tap on a square would rub it out, so the first must show.
    document.getElementById(`square-${fields.get("seat")}-${fields.get("row")}`)?.toggleAttribute("data-waiting");
  }
  for (const [seat, gain] of gains) {
    region.querySelector(`.seat[data-seat="${seat}"]`)?.setAttribute("data-waiting", inWords(gain));
  }
}
