// Sends the taps made on a match's or a night's page, and follows what other phones do.
//
// htmx still says when a form, a link or #poll wants a request. This takes each one over, so that
// one request is made at a time and its reply is patched into the page. A tap gets an id and is kept
// until the server answers it. The server applies an id once, so sending it again is always safe.
import { NOTICES, drawnAt, show } from "./draw.js";
import { makeTap } from "./making.js";
import { forgetSaved, keepInView, noteSaved, notices, tellProgress } from "./notices.js";
import { isQuestion, pollAddress, region } from "./page.js";
import { changes, drop, fieldsOf, isKept, isOnPad, keep, queue, readStorage } from "./queue.js";
import { isOurs, reasonIn } from "./replies.js";
import { countAsTypedIn, entriesIn, forgetTyping } from "./typing.js";

const PATIENCE_MS = 5000; // for an answer; more after each failure
const MINUTE_MS = 60000;
const DISK_FULL = 507;

let link = null; // one that was followed, and is not drawn yet
let view = location.search; // the query that is on show, which polls must keep
let inFlight = null;
let failures = 0;
let isDeleted = false;
let isBehind = false; // a reply was not drawn

// Resolves to the server's reply, or to nothing if none came.
async function ask(verb, path, values) {
  let reply;
  await htmx.ajax(verb, path, { source: notices, values, handler: (_, given) => (reply = given) }).catch(() => {});
  if (reply?.xhr.status !== 204 && !isOurs(reply?.xhr.getResponseHeader("Vary"))) return null;
  if (reply.xhr.status === DISK_FULL) show(reply);
  return reply.xhr.status < 500 ? reply : null;
}

// A refusal is drawn beside its form. One that came late, or that the form cannot hold, joins the list.
function showRefusal(reply, tap, refusal) {
  const isElsewhere = Boolean(reply.xhr.getResponseHeader("HX-Retarget"));
  const isOvertaken = !tap.isAnswer && (tap.isLate || queue().length > 1);
  const list = () => keep(tap, { refusal, isFinal: isElsewhere || reply.xhr.status === 400 });
  if (isOnPad(tap) && (isOvertaken || isElsewhere)) {
    isBehind = true;
    return list();
  }
  drop(tap);
  reply.wasRefused = true;
  show(reply, tap);
  const onShow = entriesIn(region);
  const isDrawn = region.querySelector("[role=alert]") || isElsewhere;
  const isHeld = isDrawn && tap.typed.every((value) => onShow.includes(value));
  if (tap.isAnswer && !isHeld) keepInView(`Not saved: ${tap.says}. ${refusal}`);
  else if (isOvertaken || !isHeld) list();
  else if (tap.wasTypedIn || tap.form?.querySelector(NOTICES)) countAsTypedIn(tap.form);
}

// This and the next two resolve to whether the server answered.
async function send(tap) {
  const values = new FormData();
  for (const pair of fieldsOf(tap)) values.append(...pair);
  // A stored tap can outlive the cookie that its token was made for.
  const token = region.querySelector("[name=csrfmiddlewaretoken]");
  if (token) values.set(token.name, token.value);
  keep(tap, { wasSent: true });
  const reply = await ask("post", tap.path, values);
  const isWorthRepeating = tap.says || tap.isAutomatic;
  if (!reply && !isWorthRepeating) drop(tap);
  if (!reply || !isKept(tap)) return Boolean(reply); // or it was taken back meanwhile

  view = "";
  const isSaved = reply.xhr.getResponseHeader("Tap") === "saved";
  const refusal = tap.says && !isSaved && reasonIn(reply.xhr.response);
  if (refusal) {
    showRefusal(reply, tap, refusal);
    return true;
  }
  drop(tap);
  if (isSaved) noteSaved(tap);
  show(reply, tap.isAutomatic ? null : tap);
  return true;
}

async function follow(followed) {
  const reply = await ask("get", followed.path);
  if (!reply) return false;
  if (link !== followed) return true; // something else has been tapped since
  link = null;
  view = new URL(followed.path, location.href).search;
  show(reply, followed);
  return true;
}

async function poll() {
  const address = pollAddress();
  const shown = [...new URLSearchParams(view)].filter(([name]) => name !== "seen");
  for (const [name] of shown) address.searchParams.delete(name);
  for (const pair of shown) address.searchParams.append(...pair);
  const hasAged = document.querySelector("#poll[data-ages]") && Date.now() - drawnAt > MINUTE_MS;
  if (hasAged || isBehind) address.searchParams.delete("seen");
  const reply = await ask("get", address.pathname + address.search);
  if (queue().length || link) return true; // it was cut short, or is already behind
  if (reply) show(reply, null);
  isBehind &&= !reply;
  isDeleted = reply?.xhr.status === 404;
  return Boolean(reply);
}

// Make the next request that is due. Taps go first, and cut a poll short.
async function work({ mayPoll = false } = {}) {
  if (inFlight === "poll" && !mayPoll) htmx.trigger(notices, "htmx:abort");
  const isUrgent = queue().length || link;
  if (inFlight || !(isUrgent || (mayPoll && !isDeleted))) return;
  inFlight = isUrgent ? "tap" : "poll";
  let wasAnswered;
  try {
    if (queue().length) wasAnswered = await send(queue()[0]);
    else if (link) wasAnswered = await follow(link);
    else wasAnswered = await poll();
  } finally {
    inFlight = null;
  }
  failures = wasAnswered ? 0 : failures + 1;
  tellProgress(failures);
  if (wasAnswered) work();
}

// Empty a form that has been sent, so that two entries never run together.
function makeRoom(form) {
  forgetTyping(form);
  if (form.hasAttribute("data-resets")) form.reset();
  for (const field of form.querySelectorAll("input:not([type]), [type=text]")) {
    if (!field.defaultValue) field.value = "";
  }
}

// A link that has not been drawn yet must not open by itself later.
function forgetLink() {
  link = null;
  view = "";
}

function addTap(source, path, button) {
  const form = source.closest("form");
  const isAnswered = isQuestion(form) && changes().some((tap) => tap.form === form);
  if (isAnswered) return;
  const tap = makeTap(source, path, button);
  if (!tap) return;
  if (!tap.isAutomatic) {
    forgetSaved();
    forgetLink();
  }
  makeRoom(form);
  form.dispatchEvent(new Event("tap", { bubbles: true }));
}

function takeOver(event) {
  event.preventDefault();
  const { elt, verb, path, triggeringEvent } = event.detail;
  const isTick = elt.getAttribute("id") === "poll";
  if (verb === "post") {
    addTap(elt, path, triggeringEvent?.submitter);
  } else if (!isTick) {
    link = { path: elt.getAttribute("hx-get"), madeAt: Date.now() }; // which a script may have changed
    forgetTyping(elt.closest("form"));
    elt.dispatchEvent(new Event("follow", { bubbles: true }));
  }
  tellProgress(failures);
  work({ mayPoll: isTick });
}

if (region) {
  region.addEventListener("htmx:confirm", takeOver);
  notices.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.timeout = PATIENCE_MS * Math.min(1 + failures, 4);
  });
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    notices.addEventListener(name, (event) => event.stopPropagation()); // or site.js would report it too
  }
  region.addEventListener("taps:changed", () => {
    forgetLink();
    work();
  });
  document.addEventListener("visibilitychange", () => {
    readStorage();
    work({ mayPoll: true });
  });
  tellProgress();
  work();
}
