// What the page says about its taps. It floats, so that nothing moves under a finger.
import { make, region } from "./page.js";
import { changes, dequeue, queue } from "./queue.js";

const SLOW_MS = 1000; // a tap that takes longer is said to be waiting
const SAVED_SHOWS_MS = 6000;
const FAILURES_TO_GIVE_UP = 10;

const progress = make("div");
export const notices = make("div", { id: "taps" }, progress);
notices.setAttribute("aria-live", "polite");

let saved = []; // taps that were said to be waiting, and have since arrived
let savedTimer;

// `actions` has a function for each button's label.
function notice(kind, text, actions = {}) {
  const element = make("p", { className: `notice ${kind}` }, make("span", {}, text));
  for (const [label, act] of Object.entries(actions)) {
    const onclick = () => {
      element.remove();
      act();
    };
    element.append(make("button", { className: "button", type: "button", onclick }, label));
  }
  return element;
}

export function keepInView(text, actions) {
  notices.append(notice("warning", text, { ...actions, OK: () => {} }));
}

function listed(taps, most = 3) {
  const counts = new Map();
  for (const { says } of taps) counts.set(says, (counts.get(says) ?? 0) + 1);
  const items = [...counts].map(([says, count]) => (count > 1 ? `${says} (${count} times)` : says));
  return (items.length > most ? ["…", ...items.slice(-most)] : items).join("; ");
}

function stopTrying() {
  keepInView(`Check whether these arrived: ${listed(changes(), Infinity)}.`);
  for (const tap of [...queue]) dequeue(tap);
  tellProgress(0);
}

function progressNotice(failures) {
  const waiting = changes();
  if (waiting.some((tap) => tap.isLate)) {
    const count = waiting.length > 1 ? `${waiting.length} taps are` : "1 tap is";
    const text = `${count} waiting for an answer: ${listed(waiting)}. This phone keeps trying.`;
    return notice("warning", text, failures > FAILURES_TO_GIVE_UP ? { "Stop trying": stopTrying } : {});
  }
  if (failures > 1) return notice("warning", "Game Night can't be reached, so this page may be behind. Trying again…");
  return saved.length ? notice("", `Saved: ${listed(saved)}.`) : make("span");
}

// `failures` counts the requests in a row that got no answer.
export function tellProgress(failures) {
  const waiting = changes();
  if (failures || waiting.some((tap) => Date.now() - tap.madeAt > SLOW_MS)) {
    for (const tap of waiting) tap.isLate = true;
  }
  const fresh = progressNotice(failures);
  if (progress.textContent !== fresh.textContent) progress.replaceChildren(fresh);
  region.dispatchEvent(new Event("taps:progress"));
}

export function forgetSaved() {
  saved = [];
}

export function noteSaved(tap) {
  if (!tap.isLate) return;
  saved.push(tap);
  clearTimeout(savedTimer);
  savedTimer = setTimeout(forgetSaved, SAVED_SHOWS_MS);
}
