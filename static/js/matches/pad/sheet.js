// The pad as this phone knows it: what the server last drew, with the taps that are waiting on top.
//
// A place is where one entry goes: a cell {row, seat}, a round {row} or a table of four {row, table}.
// games/views/matches/pad_facts.py gives the facts.
import { here, region } from "../../taps/page.js";
import { actionOf, changes, fieldsOf, isUndo, refused } from "../../taps/queue.js";

let parsed = {};

export function facts() {
  const text = region.querySelector("[data-facts]").dataset.facts;
  if (text !== parsed.text) parsed = { text, facts: JSON.parse(text) };
  return parsed.facts;
}

export const keyOf = (place) => [place?.row, place?.seat, place?.table].join();
export const isAt = (place) => (other) => keyOf(other) === keyOf(place);

export function placeIn(fields) {
  const given = { row: fields.get("box") ?? fields.get("row"), seat: fields.get("seat"), table: fields.get("table") };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value).map(([name, value]) => [name, Number(value)]));
}

export function rowAt(number) {
  const { rows, laterRow } = facts();
  return rows[number] ?? { ...laterRow, label: laterRow.label.replace(/\d+$/, number + 1 - rows.length) };
}

export const tableAt = (place) => facts().tables?.find(isAt(place));

// The waiting taps that write on the pad, and of them those that fill or empty a place.
export const entries = () => changes().filter((tap) => !isUndo(tap));
export const placed = () => entries().filter((tap) => tap.place);

// The tap for this place that is waiting, or was refused.
export function tapAt(place) {
  const taps = [...refused().filter((tap) => tap.page === here), ...placed()];
  return taps.findLast((tap) => tap.place && isAt(place)(tap.place));
}

const isUndone = (move) => changes().some((tap) => isUndo(tap) && !fieldsOf(tap).has("undoes") && fieldsOf(tap).get("move") === move.id);
export const lastMove = () => facts().moves.findLast((move) => !isUndone(move));
export const emptied = () => facts().moves.filter(isUndone).flatMap((move) => move.fills);

// These places, as filled or emptied by the waiting taps.
function withWaiting(places, { areFilled }) {
  const found = new Map(places.map((place) => [keyOf(place), place]));
  const mark = (place, isFilled) => (isFilled === areFilled ? found.set(keyOf(place), place) : found.delete(keyOf(place)));
  for (const place of emptied()) mark(place, false);
  for (const tap of placed()) {
    mark(tap.place, actionOf(tap) !== "clear");
    const partner = fieldsOf(tap).get("partner");
    if (partner) mark({ row: tap.place.row, seat: Number(partner) }, true);
  }
  return [...found.values()];
}

export function boxesFilledBy(seat) {
  return withWaiting(facts().boxes.filled, { areFilled: true }).filter((box) => box.seat === seat).map((box) => box.row);
}

function isKnockedOut(seat) {
  const chosen = entries().map(fieldsOf).findLast((fields) => fields.get("do") === "number" && fields.get("seat") === `${seat}`);
  const number = Number(chosen?.get("quick") ?? facts().knockOuts[seat]);
  return placed().some((tap) => tap.place.seat === seat && [0, number].includes(tap.amount));
}

// Where the next entry goes, if this phone can tell. With boxes, it is only whose turn it is.
export function nextPlace() {
  const { boxes, knockOuts, next = [], rows } = facts();
  if (boxes) {
    const seats = boxes.playing.length ? boxes.playing : emptied().map((box) => box.seat);
    const turns = seats.map((seat) => ({ seat, taken: boxesFilledBy(seat).length })).filter(({ taken }) => taken < rows.length);
    return turns.sort((one, other) => one.taken - other.taken)[0];
  }
  const open = withWaiting(next, { areFilled: false }).filter(({ seat }) => !(knockOuts && isKnockedOut(seat)));
  const within = (place) => place.seat ?? place.table ?? 0;
  return open.sort((one, other) => one.row - other.row || within(one) - within(other))[0];
}
