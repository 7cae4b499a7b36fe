// The taps that the server has not taken yet, from every page, in order. They are stored, so they
// survive a reload. One that was refused stays, with its `refusal`, until someone deals with it.
import { here } from "./page.js";

const PREFIX = "tap ";
const taps = [];

// There is no crypto.randomUUID over plain HTTP.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

// Each tap is stored under a name of its own, so that two tabs cannot spoil each other's.
const nameOf = (tap) => `${PREFIX}${tap.page} ${tap.id}`;

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Where storage is full or forbidden, taps last as long as the page does.
  }
}

export const fieldsOf = (tap) => new URLSearchParams(tap.body);
export const actionOf = (tap) => fieldsOf(tap).getAll("do").pop(); // a button's comes after its form's
export const isUndo = (tap) => actionOf(tap) === "undo";
export const isOnPad = (tap) => fieldsOf(tap).has("on-pad");

export const isKept = (tap) => taps.includes(tap);
export const refused = () => taps.filter((tap) => tap.refusal);
export const unanswered = () => taps.filter((tap) => !tap.refusal);
export const queue = () => unanswered().filter((tap) => tap.page === here);

// This page's taps that change something. Others have nothing to say, and are neither stored nor listed.
export const changes = () => queue().filter((tap) => tap.says);

export const nextMoment = () => Math.max(Date.now(), ...taps.map((tap) => tap.madeAt + 1));

function add(tap) {
  taps.push(tap);
  taps.sort((one, other) => one.madeAt - other.madeAt);
}

export function keep(tap, news = {}) {
  Object.assign(tap, news);
  if (!isKept(tap)) add(tap);
  if (tap.refusal) tap.form?.removeAttribute("aria-busy");
  const { form, holds, page, ...stored } = tap;
  if (tap.says) withStorage((storage) => storage.setItem(nameOf(tap), JSON.stringify(stored)));
  return tap;
}

export function drop(tap) {
  if (isKept(tap)) taps.splice(taps.indexOf(tap), 1);
  withStorage((storage) => storage.removeItem(nameOf(tap)));
  tap.form?.removeAttribute("aria-busy");
}

// A new tap in this one's place in the order, with some of its fields changed.
export function replace(tap, changed, news = {}) {
  const id = newId();
  const fields = fieldsOf(tap);
  for (const [name, value] of Object.entries({ ...changed, tap: id })) fields.set(name, value);
  drop(tap);
  return keep({ ...tap, id, body: fields.toString(), refusal: "", wasSent: false, ...news });
}

// Take a pad's entry back. One that was sent may have arrived, so the server is told to undo it.
export function withdraw(tap) {
  if (!tap.wasSent || tap.refusal) drop(tap);
  else replace(tap, { do: "undo", undoes: tap.id }, { says: `Undo for ${tap.subject || tap.says}`, holds: [] });
}

// To the person, the entry has simply gone.
export const isWithdrawal = (tap) => fieldsOf(tap).has("undoes");

// Pick up what other tabs have left waiting.
export function readStorage() {
  withStorage((storage) => {
    const known = taps.map(nameOf);
    for (const name of Object.keys(storage).filter((each) => each.startsWith(PREFIX) && !known.includes(each))) {
      add({ ...JSON.parse(storage[name]), page: name.split(" ")[1], isLate: true, wasSent: true });
    }
  });
}

addEventListener("storage", ({ key, newValue }) => {
  const tap = taps.find((each) => nameOf(each) === key);
  if (tap && newValue) Object.assign(tap, JSON.parse(newValue));
  else if (tap) drop(tap);
});
readStorage();
