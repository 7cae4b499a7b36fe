// Keeps the form at the place that was chosen, or else the next one, and makes each entry say what it is.
import { keepInView } from "../../taps/notices.js";
import { here, region } from "../../taps/page.js";
import { actionOf, fieldsOf, isKept, replace, withdraw } from "../../taps/queue.js";
import { isTypedIn } from "../../taps/typing.js";
import { doubtAbout, isHalfAFrame, lacksFirstRoll, query, sumOf } from "./doubts.js";
import { figure, formOnShow, hideFilledBoxes, isPointedAt, pointAt, pointNowhere } from "./form.js";
import { emptied, entries, facts, isAt, keyOf, lastMove, nextPlace, placeIn, rowAt, tableAt, tapAt } from "./sheet.js";
import { pointsOfKeys, reopenKeys } from "./turn.js";

const JUST_AFTER = 0.01; // milliseconds, so that no other tap comes between

let chosen = facts().chosen;
let corrected = null; // the tap that the form's entry is to replace

export const linkTo = ({ row, seat }) => region.querySelector(`.sheet a[href$="?row=${row}&seat=${seat}"]`);

function valuesOf(tap) {
  const fields = fieldsOf(tap);
  const values = Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)]));
  return { ...values, points: [Number.isFinite(tap.amount) ? `${tap.amount}` : fields.get("points")] };
}

function valuesAt(place) {
  if (emptied().some(isAt(place))) return null;
  if (place.table) return tableAt(place).result.winner ? tableAt(place).result : null;
  const { points, feats } = linkTo(place)?.dataset ?? {};
  const featsField = region.querySelector("[data-counts-feats]")?.name;
  return points === undefined ? null : { points: [points], [featsField]: [feats] };
}

// Unless it `mustMove`, a form that is being typed in stays where it is.
export function placeForm({ mustMove = false } = {}) {
  const place = chosen ?? nextPlace();
  let form = formOnShow();
  if (mustMove || !(isPointedAt(form, place) || (form && isTypedIn(form)))) {
    const values = chosen && (corrected ? valuesOf(corrected) : valuesAt(chosen));
    if (place) pointAt(place, { isChosen: Boolean(chosen), values, areTyped: Boolean(corrected) });
    else pointNowhere();
    form = formOnShow();
    if (corrected && actionOf(corrected) === "bank") reopenKeys(form, fieldsOf(corrected).get("keys"));
  }
  if (!form) return;
  if (form.dataset.writes === "box") hideFilledBoxes(form);
  // What the turn in play is kept under. A correction is not kept.
  if (isPointedAt(form, place)) form.dataset.turn = chosen ? "" : `${keyOf(place)} ${place?.taken}`;
}

export function choose(place) {
  const table = facts().tables?.find(({ row, four }) => row === place?.row && four.includes(place.seat));
  if (table && (table.result.winner || tapAt(table))) place = { row: table.row, table: table.table };
  else if (place?.table) place = { row: nextPlace()?.row ?? 0, ...place };
  else if (place && region.querySelector("[data-only-winners]")) place = { row: place.row };
  corrected = place && tapAt(place);
  chosen = corrected || !isAt(place)(nextPlace()) ? place : null;
  placeForm({ mustMove: true });
  if (place) formOnShow()?.scrollIntoView({ block: "nearest" });
}

// The server has drawn a refused entry in its form.
export function stayWithRefusal() {
  [chosen, corrected] = [facts().chosen, null];
}

function undo(event, { tap, fields }) {
  const when = (each) => each.correctedAt ?? each.madeAt;
  const [waiting, saved] = [entries().sort((one, other) => when(one) - when(other)).at(-1), lastMove()];
  [chosen, corrected] = [null, null];
  if (!waiting && saved) {
    const [place] = saved.fills;
    if (place) tap.says = `Undo for ${subjectOf(place)}`;
    return fields.set("move", saved.id);
  }
  event.preventDefault();
  if (waiting) withdraw(waiting);
  else keepInView("There is nothing more that this phone can take back just now.");
  if (waiting?.replaced) replace({ ...waiting.replaced, page: here }, {}, { madeAt: waiting.madeAt + JUST_AFTER });
  placeForm({ mustMove: true });
  region.dispatchEvent(new Event("taps:changed"));
}

function subjectOf({ row, seat, table }) {
  return [facts().names[seat], rowAt(row).label, table && `table ${table}`].filter(Boolean).join(", ");
}

// An entry's score if this phone can tell it, its words, and whether it was typed.
function reading(form, fields, action) {
  const typed = fields.get("quick") || fields.get("points") || fields.get("winning");
  const keys = fields.get("keys");
  if (action === "table") {
    const winners = fields.getAll("winner").map((seat) => facts().names[seat]);
    return [sumOf(typed), `${winners.join(" and ")}, ${typed} to ${fields.get("losing")}`];
  }
  if (action === "round") return [NaN, facts().names[fields.get("winner")]];
  if (!["score", "bank"].includes(action)) return [NaN, { bust: "Bust", wipe: "back to 0", clear: "rubbed out" }[action]];
  const isTyped = Boolean(typed) && !(keys && action === "bank");
  const score = isTyped ? sumOf(typed) : pointsOfKeys(form, fields.get("box"));
  return [score, Number.isNaN(score) ? (isTyped ? typed : keys && `tapped ${keys}`) : figure(score), isTyped];
}

function enter(event, { tap, fields }, action) {
  const { form } = tap;
  const place = placeIn(fields);
  const [amount, words, isTyped] = reading(form, fields, action);
  const problem = problemWith(place, fields, words, isTyped);
  const doubt = !fields.has("anyway") && doubtAbout(place, amount, { isTyped, isFresh: !chosen });
  if (problem || doubt) {
    event.preventDefault();
    return problem ? query(form, problem) : query(form, doubt, amount);
  }
  Object.assign(tap, { place, amount, subject: subjectOf(place), says: `${subjectOf(place)}: ${words}` });
  const old = corrected ?? tapAt(place);
  if (old && isKept(old) && !old.refusal) {
    // It is sent in the old one's turn, as later scores may rest on it. Undo brings the old one back.
    const replaced = { ...old, form: null, holds: [] };
    Object.assign(tap, { replaced, correctedAt: tap.madeAt, madeAt: old.madeAt + JUST_AFTER });
  }
  if (old) withdraw(old);
  [chosen, corrected] = [null, null];
}

function problemWith(place, fields, words, isTyped) {
  if (!words) return "Type a number first. For no score, enter 0.";
  if (place.table && fields.getAll("winner").length !== 2) return "Tick the two partners who won.";
  if (!isTyped && isHalfAFrame(place, fields)) return "That frame is not over. Tap the pins for its next roll.";
  return isTyped && lacksFirstRoll(place, fields) ? facts().frames.asks : "";
}

export function onMaking(event) {
  const { tap, fields } = event.detail;
  const action = fields.getAll("do").pop();
  if (action === "undo") undo(event, event.detail);
  else if (action === "pay") tap.says = `Round ${fields.get("round")}: ${fields.get("by")} each to ${facts().names[fields.get("seat")]}`;
  else if (tap.form.dataset.writes) enter(event, event.detail, action);
}
