// Queries an odd score as it is entered, which the server could not do in time with no signal.
// The server asks the same of whatever reaches it: see games/matches/forms/cells.py.
import { make } from "../../taps/page.js";
import { markTyped } from "../../taps/typing.js";
import { fieldsOf } from "../../taps/queue.js";
import { figure } from "./form.js";
import { facts, isAt, placed, rowAt, tapAt } from "./sheet.js";

// What a typed score or sum comes to, or NaN if only the server can say.
export function sumOf(typed) {
  const terms = (typed ?? "").replace(/[\s,]/g, "").replace("−", "-").replace(/\+$/, "");
  return /^[-+]?\d+([-+]\d+)*$/.test(terms) ? terms.match(/[-+]?\d+/g).reduce((sum, term) => sum + Number(term), 0) : NaN;
}

function covers([first, isRun, last, step], score) {
  if (!isRun) return score === Number(first);
  return score >= Number(first) && score <= Number(last || score) && (score - Number(first)) % Number(step || 1) === 0;
}

// `isFresh` is false for a correction, where the player's total already has the old score.
export function doubtAbout({ row, seat, table }, score, { isTyped, isFresh }) {
  const { exact, headTableNeeds, names, opening } = facts();
  if (Number.isNaN(score)) return "";
  if (table) return table === 1 && score < headTableNeeds ? `It takes ${headTableNeeds} points to win at the head table.` : "";
  const { spans, allowed } = rowAt(row);
  if (isTyped && spans.length && !spans.some((span) => covers(span, score))) {
    return `The usual rules cannot give ${figure(score)} here. They allow ${allowed}.`;
  }
  const earlier = placed().filter(({ place }) => place.seat === seat && place.row < row);
  const total = earlier.reduce((sum, tap) => sum + tap.amount, exact?.totals[seat] + score);
  if (isFresh && total > exact?.target) {
    return `That takes ${names[seat]} to ${figure(total)}, past the target of ${figure(exact.target)}.`;
  }
  const isOnTheBoard = opening?.since[seat] < row || earlier.some((tap) => tap.amount > 0);
  return score > 0 && score < opening?.least && !isOnTheBoard ? `It takes ${figure(opening.least)} to get on the board.` : "";
}

// In bowling, a frame takes two keys, and a spare in the last frame three.
export function isHalfAFrame({ row }, fields) {
  const { frames, rows } = facts();
  if (!frames || !fields.get("keys") || fields.getAll("do").pop() !== "bank") return false;
  const [first, last, bonus] = fields.get("keys").split(" ").map(Number);
  const isLastSpare = row === rows.length - 1 && first < frames.pins && last === frames.pins;
  return (isLastSpare ? bonus : last) === undefined;
}

// In bowling, a typed frame that follows a spare needs its first roll.
export function lacksFirstRoll({ row, seat }, fields) {
  const { frames } = facts();
  if (!frames || fields.get("first_roll")) return false;
  const before = { row: row - 1, seat };
  const waiting = tapAt(before);
  if (!waiting) return frames.spares.some(isAt(before));
  const [first, last] = fieldsOf(waiting).get("keys").split(" ").map(Number);
  if (last !== undefined) return first < frames.pins && last === frames.pins;
  return waiting.amount === frames.pins && Number(fieldsOf(waiting).get("first_roll")) !== frames.pins;
}

// `score` is given where it can be overruled.
export function query(form, words, score) {
  form.querySelector("[role=alert]")?.remove();
  const notice = make("div", { className: "notice warning", role: "alert" }, make("p", {}, words));
  if (score !== undefined) {
    notice.append(make("button", { className: "button", type: "submit", name: "anyway", value: 1 }, "Use it anyway, as a house rule"));
    const field = form.elements.points ?? form.elements.winning;
    if (sumOf(field.value) !== score) field.value = score;
    markTyped(field);
  }
  (form.querySelector(".write-in") ?? form.querySelector(".options")).after(notice);
  notice.scrollIntoView({ block: "nearest" });
}
