// Patches a reply into the page, leaving alone what is being typed and what has not been read.
//
// Throughout, `cause` is the tap or link that the reply answers. A poll has none.
import { keepInView } from "./notices.js";
import { isQuestion, parse, region, wordsOf } from "./page.js";
import { queue } from "./queue.js";
import { forgetTyping, isTypedIn } from "./typing.js";

// A notice stays until it is read, unless the next change may make it untrue.
export const NOTICES = "[role=alert]:not([data-passing]), [data-notice]";
const SUBJECT_FIELDS = ["do", "row", "seat", "table", "slot"];

const problem = document.getElementById("problem");
let unread = new Set(region?.querySelectorAll(NOTICES));
export let drawnAt = Date.now();

function subjectOf(form) {
  return SUBJECT_FIELDS.map((name) => form.querySelector(`[type=hidden][name=${name}]`)?.value).join();
}

function keyOf(element) {
  const kind = element.matches("form") ? subjectOf(element) : element.classList[0];
  return `${element.tagName} ${element.getAttribute("id") ?? kind}`;
}

function isInUse(form, fresh, cause) {
  if (!form.matches("form") || isQuestion(form)) return false;
  if (queue().some((tap) => tap.holds?.includes(form))) return true;
  const isSameSubject = fresh && subjectOf(form) === subjectOf(fresh);
  return isTypedIn(form, cause && !isSameSubject ? cause.madeAt : 0);
}

function isCounterpart(old, fresh, cause) {
  if (keyOf(old) !== keyOf(fresh)) return false;
  if (unread.has(old)) return old.textContent === fresh.textContent;
  return !isQuestion(old) || (!cause && old.dataset.revision === fresh.dataset.revision);
}

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patch(old, fresh, cause) {
  if (isInUse(old, fresh, cause)) return;
  const isOpenedByServer = cause && (fresh.open || old.contains(cause.form ?? null));
  if (old.matches("details") && !isOpenedByServer) fresh.open = old.open;
  patchAttributes(old, fresh);
  if (old.matches("template")) old.content.replaceChildren(fresh.content);
  else if (!old.isEqualNode(fresh) || old.querySelector("form, template")) patchChildren(old, fresh, cause);
  if (old.matches("form") && !isQuestion(old)) {
    forgetTyping(old);
    old.reset();
  }
}

// Elements stay where they are if they can, because moving one closes a phone's keyboard.
function patchChildren(parent, freshParent, cause) {
  const spare = new Set(parent.children);
  const wanted = [];
  for (const fresh of [...freshParent.childNodes]) {
    const old = fresh instanceof Element && [...spare].find((each) => isCounterpart(each, fresh, cause));
    if (spare.delete(old)) patch(old, fresh, cause);
    wanted.push(old || fresh);
  }
  for (const node of [...parent.childNodes]) {
    const isGone = spare.has(node) && !unread.has(node) && !isInUse(node, null, cause);
    if (isGone || !(node instanceof Element)) node.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    while (node.parentNode === parent && spare.has(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function floatDisplacedNotices() {
  for (const notice of unread) {
    if (notice.isConnected) continue;
    unread.delete(notice);
    keepInView(wordsOf(notice));
  }
}

function scrollToResult(reply) {
  const place = reply.xhr.getResponseHeader("HX-Reswap")?.match(/show:(#[\w-]+)/)?.[1];
  if (place) document.querySelector(place)?.scrollIntoView();
  region.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
}

function draw(reply, cause) {
  const content = parse(reply.xhr.response);
  const elsewhere = [...content.children].filter((element) => element.matches("title, [hx-swap-oob]"));
  for (const element of elsewhere) element.remove();
  const focused = document.activeElement;
  if (cause) {
    unread.clear();
    problem.replaceChildren();
  }
  patchChildren(region, document.adoptNode(content), cause);
  htmx.process(region);
  drawnAt = Date.now();
  if (focused !== document.activeElement) document.getElementById(focused.id)?.focus({ preventScroll: true });
  if (cause) unread = new Set(region.querySelectorAll(NOTICES));
  floatDisplacedNotices();

  // htmx draws what belongs outside the region, and tells other scripts with htmx:afterSettle.
  reply.isPoll = !cause && reply.requestConfig.verb === "get";
  reply.wasTapped = Boolean(cause?.id);
  const rest = elsewhere.map((element) => element.outerHTML).join("");
  htmx.swap(region, rest, { swapStyle: "none", settleDelay: 0 }, { eventInfo: reply });
  if (cause) scrollToResult(reply);
}

function showProblem(html) {
  const fresh = parse(html);
  if (fresh.textContent !== problem.textContent) problem.replaceChildren(fresh);
}

export function show(reply, cause) {
  const header = (name) => reply.xhr.getResponseHeader(name);
  if (header("HX-Redirect")) location.assign(header("HX-Redirect"));
  else if (header("HX-Refresh")) location.reload();
  else if (header("HX-Retarget") === "#problem") showProblem(reply.xhr.response);
  else if (reply.xhr.status !== 204) draw(reply, cause);
}
