// What the page says about its taps. It floats, so that nothing moves under a finger.
import { here, make, region } from "./page.js";
import { drop, isOnPad, isUndo, refused, replace, unanswered, withdraw } from "./queue.js";

const SLOW_MS = 1000; // a tap that takes longer is said to be waiting
const SAVED_SHOWS_MS = 6000;

const progress = make("div");
export const notices = make("div", { id: "taps" }, progress);
notices.setAttribute("aria-live", "polite");
if (region) region.after(notices);
else document.querySelector("main").append(notices);

let failures = 0; // requests in a row that got no answer
let saved = []; // taps that were said to be waiting, and have since arrived
let savedTimer;
let onShow = "";

function button(label, act) {
  const onclick = () => {
    act();
    tellProgress();
    region?.dispatchEvent(new Event("taps:changed"));
  };
  return make("button", { className: "button", type: "button", onclick }, label);
}

export function keepInView(text) {
  const notice = make("p", { className: "notice warning" }, make("span", {}, text));
  notice.append(button("OK", () => notice.remove()));
  notices.append(notice);
}

function giveUp(tap) {
  if (isOnPad(tap) && !isUndo(tap)) return withdraw(tap);
  if (tap.wasSent && !tap.refusal) keepInView(`Check whether this arrived: ${tap.says}.`);
  drop(tap);
}

function insist(tap) {
  replace(tap, { anyway: 1, revision: region.querySelector("[data-revision]").dataset.revision });
}

function line(tap, words) {
  const actions = [];
  if (tap.page !== here) {
    if (tap.home) actions.push(make("a", { className: "button", href: tap.home.link }, "Open"));
  } else if (!isUndo(tap)) {
    const change = () => region.dispatchEvent(new CustomEvent("tap:change", { detail: tap }));
    if (tap.place) actions.push(button("Change", change));
    if (tap.refusal && isOnPad(tap) && !tap.isFinal) actions.push(button("Use it anyway", () => insist(tap)));
  }
  actions.push(button(tap.refusal ? "Discard" : "Remove", () => giveUp(tap)));
  const game = tap.page !== here && tap.home ? `${tap.home.title}. ` : "";
  const item = make("li", {}, make("span", {}, game, words), make("span", { className: "row" }, ...actions));
  item.toggleAttribute("data-refused", Boolean(tap.refusal));
  return item;
}

const times = (count) => (count > 1 ? ` (${count} times)` : "");

// Each run of taps that say the same is one line, which stands for the last of them.
function runsOf(taps) {
  const runs = [];
  for (const tap of taps) {
    const count = runs.at(-1)?.tap.says === tap.says ? runs.pop().count + 1 : 1;
    runs.push({ tap, count, words: tap.says + times(count) });
  }
  return runs;
}

function list(waiting) {
  const stuck = refused();
  const headings = [];
  if (stuck.length) headings.push(`${stuck.length} not saved.`);
  if (waiting.length) headings.push(`${waiting.length > 1 ? `${waiting.length} taps are` : "1 tap is"} waiting for an answer.`);
  const lines = [
    ...runsOf(waiting).map(({ tap, words }) => line(tap, words)),
    ...stuck.map((tap) => line(tap, `Not saved: ${tap.says}. ${tap.refusal}`)),
  ];
  const open = progress.querySelector("details")?.open ?? true;
  return make("details", { className: "notice warning", open }, make("summary", {}, headings.join(" ")), make("ol", {}, ...lines));
}

function progressNotice(waiting) {
  const say = (kind, text) => make("p", { className: `notice ${kind}` }, text);
  if (waiting.length || refused().length) return list(waiting);
  if (failures > 1) return say("warning", "Game Night can't be reached, so this page may be behind. Trying again…");
  const latest = runsOf(saved).map(({ words }) => words);
  const words = (latest.length > 3 ? ["…", ...latest.slice(-3)] : latest).join("; ");
  return words ? say("", `Saved: ${words}.`) : make("span");
}

export function tellProgress(unansweredRequests = failures) {
  failures = unansweredRequests;
  const changes = unanswered().filter((tap) => tap.says);
  if (failures || changes.some((tap) => tap.isLate || Date.now() - tap.madeAt > SLOW_MS)) {
    for (const tap of changes) tap.isLate = true;
  }
  const waiting = changes.filter((tap) => tap.isLate);
  const fresh = progressNotice(waiting);
  const shown = [fresh.textContent, ...[...waiting, ...refused()].map((tap) => tap.id)].join();
  if (shown !== onShow) {
    onShow = shown;
    progress.replaceChildren(fresh);
    fresh.querySelector("ol")?.scrollTo(0, fresh.querySelector("ol").scrollHeight);
  }
  region?.dispatchEvent(new Event("taps:progress"));
}

export function forgetSaved() {
  saved = [];
}

export function noteSaved(tap) {
  if (!tap.isLate) return;
  saved.push(tap);
  clearTimeout(savedTimer);
  savedTimer = setTimeout(() => {
    forgetSaved();
    tellProgress();
  }, SAVED_SHOWS_MS);
}
