// What the page says about its taps. It floats, so that nothing moves under a finger.
import { here, make, region } from "./page.js";
import { drop, isOnPad, isUndo, isWithdrawal, refused, replace, unanswered, withdraw } from "./queue.js";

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
let removed = []; // lines that keep their place, or the next would slide under the finger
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

function remove(run) {
  removed.push({ ...run, isRemoved: true });
  run.taps.forEach(giveUp);
  forgetSoon();
}

function line(run) {
  const { tap, words, isRemoved } = run;
  const actions = [];
  if (tap.page !== here) {
    if (tap.home) actions.push(make("a", { className: "button", href: tap.home.link }, "Open"));
  } else if (!isUndo(tap)) {
    const change = () => region.dispatchEvent(new CustomEvent("tap:change", { detail: tap }));
    if (tap.place) actions.push(button("Change", change));
    if (tap.refusal && isOnPad(tap) && !tap.isFinal) actions.push(button("Use it anyway", () => insist(tap)));
  }
  actions.push(button(tap.refusal ? "Discard" : "Remove", () => remove(run)));
  const game = tap.page !== here && tap.home ? `${tap.home.title}. ` : "";
  const said = make(isRemoved ? "del" : "span", {}, game, tap.refusal ? `Not saved: ${words}. ${tap.refusal}` : words);
  const item = make("li", {}, said, make("span", { className: "row" }, ...actions));
  item.toggleAttribute("data-refused", Boolean(tap.refusal));
  return item;
}

// Each run of taps that say the same is one line.
function runsOf(taps) {
  const runs = [];
  for (const tap of taps) {
    const same = [...(runs.at(-1)?.tap.says === tap.says ? runs.pop().taps : []), tap];
    runs.push({ tap, taps: same, words: same.length > 1 ? `${tap.says} (${same.length} times)` : tap.says });
  }
  return runs;
}

function list(waiting) {
  const stuck = refused();
  const headings = [];
  if (stuck.length) headings.push(`${stuck.length} not saved.`);
  if (waiting.length) headings.push(`${waiting.length > 1 ? `${waiting.length} taps are` : "1 tap is"} waiting for an answer.`);
  const runs = [...runsOf(waiting), ...stuck.flatMap((tap) => runsOf([tap])), ...removed];
  runs.sort(({ tap: one }, { tap: other }) => Boolean(one.refusal) - Boolean(other.refusal) || one.madeAt - other.madeAt);
  const open = progress.querySelector("details")?.open ?? true;
  const heading = make("summary", {}, headings.join(" ") || "Removed.");
  return make("details", { className: "notice warning", open }, heading, make("ol", {}, ...runs.map(line)));
}

function progressNotice(waiting) {
  const say = (kind, text) => make("p", { className: `notice ${kind}` }, text);
  if (waiting.length || refused().length || removed.length) return list(waiting);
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
  const waiting = changes.filter((tap) => tap.isLate && !isWithdrawal(tap));
  if (!waiting.length && !refused().length && saved.length) removed = [];
  const fresh = progressNotice(waiting);
  const shown = [fresh.textContent, ...[...waiting, ...refused()].map((tap) => tap.id)].join();
  if (shown !== onShow) {
    onShow = shown;
    const place = removed.length ? progress.querySelector("ol")?.scrollTop : null;
    progress.replaceChildren(fresh);
    fresh.querySelector("ol")?.scrollTo(0, place ?? fresh.querySelector("ol").scrollHeight);
  }
  region?.dispatchEvent(new Event("taps:progress"));
}

export function forgetSaved() {
  [saved, removed] = [[], []];
}

function forgetSoon() {
  clearTimeout(savedTimer);
  savedTimer = setTimeout(() => {
    saved = [];
    if (!progress.querySelector("li > span:first-child")) removed = [];
    tellProgress();
  }, SAVED_SHOWS_MS);
}

export function noteSaved(tap) {
  if (!tap.isLate || isWithdrawal(tap)) return;
  saved.push(tap);
  forgetSoon();
}
