// Says beside each total what is waiting for that player. The totals themselves are only ever the server's.
import { make, region } from "../../taps/page.js";
import { actionOf, changes, fieldsOf, isUndo } from "../../taps/queue.js";
import { sumOfKeys } from "./turn.js";

// The late taps, less those that a later Undo takes back.
function standingTaps() {
  const standing = [];
  for (const tap of changes().filter((each) => each.isLate)) {
    const takesBackAnother = isUndo(tap) && standing.some((each) => !isUndo(each));
    if (takesBackAnother) standing.pop();
    else standing.push(tap);
  }
  return standing;
}

function seatsOf(tap) {
  if (isUndo(tap)) return [tap.entry?.dataset.seat];
  const fields = fieldsOf(tap);
  return ["seat", "partner", "winner"].flatMap((name) => fields.getAll(name));
}

// What a tap adds to its player's total, or NaN where only the server can say.
function gainOf(tap) {
  const fields = fieldsOf(tap);
  const action = actionOf(tap);
  if (action === "count") return Number(fields.get("by") ?? NaN);
  const form = tap.entry?.closest("form[data-adds-up]");
  if (!form || !["score", "bank"].includes(action)) return NaN;
  const typed = fields.get("quick") ?? fields.get("points");
  const keys = fields.get("keys");
  if (keys && (action === "bank" || !typed)) return sumOfKeys(form, keys.split(" "));
  if (!/^-?\d+(\+\d+)*$/.test(typed)) return NaN;
  return typed.split("+").reduce((sum, term) => sum + Number(term), 0);
}

function inWords(gain) {
  if (Number.isNaN(gain)) return "Waiting";
  return `${gain < 0 ? "−" : "+"}${Math.abs(gain).toLocaleString("en-GB")} waiting`;
}

// The server offers no Undo until it has an entry.
function offerUndo() {
  if (document.getElementById("undo") || !changes().some((tap) => tap.isLate)) return;
  const undo = make("button", { className: "button", id: "undo", name: "do", value: "undo" }, "Undo");
  document.getElementById("endings")?.append(undo);
}

export function showWaiting() {
  offerUndo();
  for (const marked of region.querySelectorAll("[data-waiting]")) delete marked.dataset.waiting;
  const gains = new Map();
  for (const tap of standingTaps()) {
    for (const seat of seatsOf(tap)) gains.set(seat, (gains.get(seat) ?? 0) + gainOf(tap));
    // A second tap on a square would rub it out, so the first must show.
    const fields = fieldsOf(tap);
    document.getElementById(`square-${fields.get("seat")}-${fields.get("row")}`)?.toggleAttribute("data-waiting");
  }
  for (const [seat, gain] of gains) {
    region.querySelector(`.seat[data-seat="${seat}"]`)?.setAttribute("data-waiting", inWords(gain));
  }
}
