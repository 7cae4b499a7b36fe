// Sends the taps made on a match's or a night's page, and follows what other phones do.
//
// htmx still says when a form, a link or #poll wants a request. This takes each one over, so that
// one request is made at a time and its reply is patched into the page. A tap gets an id and is kept
// until the server answers it. The server applies an id once, so sending it again is always safe.
for (const region of document.querySelectorAll("#table, #night")) {
  const SECOND_TAP_MS = 600;
  const SLOW_MS = 1000; // a tap that takes longer is said to be waiting
  const PATIENCE_MS = 5000; // for an answer; more after each failure
  const MINUTE_MS = 60000;
  const DISK_FULL = 507;

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const wordsOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).replace(/\s+/g, " ").trim();
  const pollAddress = () => new URL(document.getElementById("poll").getAttribute("hx-get"), location.href);
  // There is no crypto.randomUUID over plain HTTP.
  const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

  // What is being typed

  const touched = new Map(); // when each field was last changed
  region.addEventListener("input", ({ target }) => touched.set(target, Date.now()));

  const isAsDrawn = (field) => {
    if (field.matches("[type=checkbox], [type=radio]")) return field.checked === field.defaultChecked;
    if (field.matches("select")) return field.value === (field.querySelector("[selected]") ?? field.options[0])?.value;
    return field.matches("input:not([type=hidden]), textarea") && field.value === field.defaultValue;
  };
  const isTypedIn = (form, since = 0) =>
    [...touched].some(([field, time]) => time >= since && form.contains(field) && !isAsDrawn(field));
  const forgetTyping = (form) => {
    for (const field of touched.keys()) if (form?.contains(field) || !field.isConnected) touched.delete(field);
  };
  const typedIn = (form) => {
    const fields = [...form.querySelectorAll("input:not([type=hidden], [data-fleeting]), select")]
      .filter((field) => !isAsDrawn(field));
    return fields.flatMap((field) => {
      if (field.matches("select")) return field.selectedOptions[0].label;
      if (!field.matches("[type=checkbox], [type=radio]")) return field.value;
      return field.checked && field.labels[0] ? wordsOf(field.labels[0]) : [];
    });
  };

  // Drawing a reply

  const NOTICES = "[role=alert], [data-notice]";
  let unread = new Set(region.querySelectorAll(NOTICES));
  const problem = document.getElementById("problem");
  let drawnAt = Date.now();

  const subjectOf = (form) => ["do", "row", "seat", "table", "slot"]
    .map((name) => form.querySelector(`[type=hidden][name=${name}]`)?.value).join();
  const keyOf = (element) => {
    const kind = element.matches("form") ? subjectOf(element) : element.classList[0];
    return `${element.tagName} ${element.getAttribute("id") ?? kind}`;
  };
  const isQuestion = (element) => element.matches("form[data-revision]");

  // `cause` is the tap or link that this reply answers. A poll has none.
  const isInUse = (form, fresh, cause) => {
    if (!form.matches("form") || isQuestion(form)) return false;
    if (queue.some((tap) => [tap.form, tap.movedForm].includes(form) && !tap.repeats)) return true;
    const isSameSubject = fresh && subjectOf(form) === subjectOf(fresh);
    return isTypedIn(form, cause && !isSameSubject ? cause.madeAt : 0);
  };
  const isCounterpart = (old, fresh, cause) => {
    if (keyOf(old) !== keyOf(fresh)) return false;
    if (unread.has(old)) return old.textContent === fresh.textContent;
    return !isQuestion(old) || (!cause && old.dataset.revision === fresh.dataset.revision);
  };

  const patch = (old, fresh, cause) => {
    if (isInUse(old, fresh, cause)) return;
    const isOpenedByServer = cause && (fresh.open || old.contains(cause.form ?? null));
    if (old.matches("details") && !isOpenedByServer) fresh.open = old.open;
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    if (old.matches("template")) old.content.replaceChildren(fresh.content);
    else if (!old.isEqualNode(fresh) || old.querySelector("form, template")) patchChildren(old, fresh, cause);
    if (old.matches("form") && !isQuestion(old)) {
      forgetTyping(old);
      old.reset();
    }
  };

  // Elements stay where they are if they can, because moving one closes a phone's keyboard.
  const patchChildren = (parent, freshParent, cause) => {
    const spare = new Set(parent.children);
    const wanted = [...freshParent.childNodes].map((fresh) => {
      const old = fresh instanceof Element && [...spare].find((each) => isCounterpart(each, fresh, cause));
      if (!old) return fresh;
      spare.delete(old);
      patch(old, fresh, cause);
      return old;
    });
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
  };

  const draw = (reply, cause) => {
    const { content } = make("template", { innerHTML: reply.xhr.response });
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
    for (const notice of unread) if (!notice.isConnected && unread.delete(notice)) keepInView(wordsOf(notice));
    reply.isPoll = !cause && reply.requestConfig.verb === "get";
    reply.wasTapped = Boolean(cause?.id);
    const rest = elsewhere.map((element) => element.outerHTML).join("");
    htmx.swap(region, rest, { swapStyle: "none", settleDelay: 0 }, { eventInfo: reply });
    passWaitingCells();
    if (!cause) return;
    const place = reply.xhr.getResponseHeader("HX-Reswap")?.match(/show:(#[\w-]+)/)?.[1];
    if (place) document.querySelector(place)?.scrollIntoView();
    region.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  };

  // What the page says about its taps. It floats, so that nothing moves under a finger.

  const progress = make("div");
  const messages = make("div", { id: "taps" }, progress);
  messages.setAttribute("aria-live", "polite");
  region.after(messages);
  let failures = 0;
  let saved = []; // taps that were said to be waiting, and have since arrived
  let savedTimer;

  const notice = (kind, text, label, onclick) => {
    const buttons = label ? [make("button", { className: "button", type: "button", onclick }, label)] : [];
    return make("p", { className: `notice ${kind}` }, make("span", {}, text), ...buttons);
  };
  const keepInView = (text) => {
    messages.append(notice("warning", text, "OK", ({ target }) => target.parentNode.remove()));
  };
  const listed = (taps, most = 3) => {
    const counts = new Map();
    for (const { says } of taps) counts.set(says, (counts.get(says) ?? 0) + 1);
    const items = [...counts].map(([says, count]) => (count > 1 ? `${says} (${count} times)` : says));
    return (items.length > most ? ["…", ...items.slice(-most)] : items).join("; ");
  };
  const stopTrying = () => {
    keepInView(`Check whether these arrived: ${listed(queue.filter((tap) => tap.says), Infinity)}.`);
    for (const tap of [...queue]) dequeue(tap);
    tell();
  };

  const tell = () => {
    const waiting = queue.filter((tap) => tap.says);
    const said = [];
    if (waiting.some((tap) => failures || Date.now() - tap.madeAt > SLOW_MS)) {
      for (const tap of waiting) tap.wasLate = true;
      const count = waiting.length > 1 ? `${waiting.length} taps are` : "1 tap is";
      const text = `${count} waiting for an answer: ${listed(waiting)}. This phone keeps trying.`;
      said.push(notice("warning", text, failures > 10 && "Stop trying", stopTrying));
    } else if (failures > 1) {
      said.push(notice("warning", "Game Night can't be reached, so this page may be behind. Trying again…"));
    } else if (saved.length) {
      said.push(notice("", `Saved: ${listed(saved)}.`));
    }
    if (progress.textContent !== (said[0]?.textContent ?? "")) progress.replaceChildren(...said);
  };
  const noteSaved = (tap) => {
    saved.push(tap);
    clearTimeout(savedTimer);
    savedTimer = setTimeout(() => (saved = []), 6000);
  };

  // The queue. Each tap is stored under a name of its own, so that two tabs cannot spoil each other's.

  const shelf = `tap ${pollAddress().pathname} `;
  const queue = [];
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // Where storage is full or forbidden, taps last as long as the page does.
    }
  };
  withStorage((storage) => {
    const names = Object.keys(storage).filter((name) => name.startsWith(shelf));
    queue.push(...names.map((name) => JSON.parse(storage[name])).sort((one, other) => one.madeAt - other.madeAt));
  });
  // Taps from before a reload are this phone's own, and later ones must not conflict with them.
  const phone = new URLSearchParams(queue[0]?.body).get("phone") ?? newId();

  const dequeue = (tap) => {
    if (queue.includes(tap)) queue.splice(queue.indexOf(tap), 1);
    withStorage((storage) => storage.removeItem(shelf + tap.id));
    tap.form?.removeAttribute("aria-busy");
  };

  const fieldsOf = (tap) => new URLSearchParams(tap.body);
  const isUndo = (tap) => fieldsOf(tap).get("do") === "undo";
  const announce = (form, tap, isUndone = false) => {
    form.dispatchEvent(new CustomEvent("tap", { bubbles: true, detail: { fields: fieldsOf(tap), isUndone } }));
  };

  // Point a pad's form at the cell that a template describes. Returns a template for the cell that it has left.
  const moveTo = (form, cell) => {
    const left = make("template");
    const prompt = form.querySelector("[data-prompt]");
    Object.assign(left.dataset, { next: "", says: form.dataset.says });
    left.content.append(...prompt.childNodes);
    for (const field of form.querySelectorAll("[type=hidden]")) {
      if (!(field.name in cell.dataset)) continue;
      left.dataset[field.name] = field.value;
      field.value = cell.dataset[field.name];
    }
    form.dataset.says = cell.dataset.says;
    prompt.append(cell.content);
    cell.remove();
    for (const marked of region.querySelectorAll("[aria-current]")) marked.removeAttribute("aria-current");
    form.reset();
    return left;
  };

  // Move a pad's form on to the next cell, or else empty it, so that two entries never run together.
  const makeRoom = (tap) => {
    const { form } = tap;
    const next = form.querySelector("template[data-next]");
    forgetTyping(form);
    if (next) tap.cell = moveTo(form, next);
    else if (form.hasAttribute("data-resets")) form.reset();
    for (const field of form.querySelectorAll("input:not([type]), [type=text]")) {
      if (!field.defaultValue) field.value = "";
    }
    announce(form, tap);
  };

  // An Undo that waits behind an entry moves the form back to that entry's cell.
  const moveBack = (undo) => {
    const standing = [];
    for (const tap of queue.slice(0, queue.indexOf(undo))) {
      if (isUndo(tap)) standing.pop();
      else if (tap.says) standing.push(tap);
    }
    const entry = standing.pop();
    if (!entry?.cell) return;
    const { form } = entry;
    forgetTyping(form);
    const left = moveTo(form, entry.cell);
    form.insertBefore(left, form.querySelector("template[data-next]"));
    undo.movedForm = form;
    announce(form, entry, true);
  };

  // A form that is freshly drawn knows nothing of the taps kept from before a reload, so take it through them.
  const passWaitingCells = () => {
    for (const tap of queue.filter((each) => !each.form && !each.movedForm)) {
      const form = document.getElementById(tap.formId);
      const isSame = (name) => (form.elements[name]?.value ?? null) === fieldsOf(tap).get(name);
      if (isUndo(tap)) {
        moveBack(tap);
      } else if (form?.querySelector("template[data-next]") && isSame("row") && isSame("seat")) {
        tap.form = form;
        makeRoom(tap);
      }
    }
  };

  const addTap = (source, path, event) => {
    const form = source.closest("form");
    if (isQuestion(form) && queue.some((tap) => tap.form === form && tap.says)) return; // it has its answer
    const button = event?.submitter;
    const fields = new URLSearchParams(new FormData(form));
    if (button?.name) fields.append(button.name, button.value);
    for (const pair of Object.entries(JSON.parse(source.getAttribute("hx-vals") ?? "{}"))) fields.set(...pair);
    const id = newId();
    fields.set("tap", id);
    fields.set("phone", phone);

    const typed = typedIn(form);
    const label = button && !button.hidden ? wordsOf(button) : "";
    const subject = label.endsWith(` ${form.dataset.says}`) ? undefined : form.dataset.says; // name nobody twice
    const words = [subject ?? label, typed.join(", ") || (subject && label)];
    const isFleeting = source !== form || button?.hasAttribute("data-fleeting");
    const says = isFleeting ? "" : words.filter(Boolean).join(": ") || "A change";
    const madeAt = Math.max(Date.now(), (queue[queue.length - 1]?.madeAt ?? 0) + 1);
    const tap = { id, path, body: fields.toString(), says, typed, madeAt, formId: form.getAttribute("id") };
    if (says) withStorage((storage) => storage.setItem(shelf + id, JSON.stringify(tap)));
    const repeats = button?.hasAttribute("data-repeats");
    Object.assign(tap, { form, repeats, wasTypedIn: isTypedIn(form), isAutomatic: source !== form });
    queue.push(tap);

    if (says && isQuestion(form)) form.setAttribute("aria-busy", "true");
    if (source === form) saved = [];
    makeRoom(tap);
    if (isUndo(tap)) moveBack(tap);
  };

  // Requests

  let link = null; // one that was followed, and is not drawn yet
  let view = location.search; // the query that is on show, which polls must keep
  let inFlight = null;
  let isDeleted = false;

  // Resolves to the server's reply, or to nothing if none came.
  const ask = async (verb, path, values) => {
    let reply;
    await htmx.ajax(verb, path, { source: messages, values, handler: (_, given) => (reply = given) }).catch(() => {});
    if (reply?.xhr.status === DISK_FULL && reply.xhr.getResponseHeader("HX-Retarget")) show(reply);
    if (!reply || reply.xhr.status >= 500) return null;
    // Our own pages vary by this header, and those of a proxy or a Wi-Fi sign-in do not.
    const isOurs = reply.xhr.status === 204 || reply.xhr.getResponseHeader("Vary")?.includes("HX-Request");
    return isOurs ? reply : null;
  };
  messages.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.timeout = PATIENCE_MS * Math.min(1 + failures, 4);
  });
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    messages.addEventListener(name, (event) => event.stopPropagation()); // or site.js would report it too
  }

  const showProblem = (html) => {
    const fresh = make("div", { innerHTML: html });
    if (fresh.textContent !== problem.textContent) problem.replaceChildren(...fresh.childNodes);
  };
  const show = (reply, cause) => {
    const header = (name) => reply.xhr.getResponseHeader(name);
    if (header("HX-Redirect")) location.assign(header("HX-Redirect"));
    else if (header("HX-Refresh")) location.reload();
    else if (header("HX-Retarget") === "#problem") showProblem(reply.xhr.response);
    else if (reply.xhr.status !== 204) draw(reply, cause);
  };

  // A refusal is drawn beside its form. Where that cannot last, or loses what was typed, it floats too.
  const showRefusal = (reply, tap, reason) => {
    // An Undo that comes next was meant for this tap, and would take back something else.
    if (queue.length && isUndo(queue[0])) dequeue(queue[0]);
    show(reply, tap);
    const onShow = [...region.querySelectorAll("input:not([type=hidden], [type=checkbox]), :checked")]
      .map((field) => (field.checked && field.labels[0] ? wordsOf(field.labels[0]) : field.label ?? field.value));
    const isKept = tap.typed.every((value) => onShow.includes(value));
    const isDrawn = region.querySelector("[role=alert]") || reply.xhr.getResponseHeader("HX-Retarget");
    if (queue.length || !isDrawn) keepInView(`Not saved: ${tap.says}. ${reason}`);
    else if (!isKept) keepInView(`Not saved: ${tap.says}.`);
    else if (tap.wasTypedIn || tap.form?.querySelector(NOTICES)) touched.set(tap.form, 0); // polls must leave it
  };

  const sendTap = async (tap) => {
    const values = new FormData();
    for (const pair of fieldsOf(tap)) values.append(...pair);
    // A stored tap can outlive the cookie that its token was made for.
    const token = region.querySelector("[name=csrfmiddlewaretoken]");
    if (token) values.set(token.name, token.value);
    const reply = await ask("post", tap.path, values);
    if (reply || !(tap.says || tap.isAutomatic)) dequeue(tap);
    if (!reply) return false;
    view = "";
    if (tap.says && reply.xhr.getResponseHeader("Tap") !== "saved") {
      const { content } = make("template", { innerHTML: reply.xhr.response });
      const reason = content.querySelector("[role=alert] p") ?? content.querySelector("[role=alert], .notice");
      if (reason) showRefusal(reply, tap, wordsOf(reason));
      else show(reply, tap);
    } else {
      if (tap.wasLate) noteSaved(tap);
      show(reply, tap.isAutomatic ? null : tap);
    }
    if (!tap.isAutomatic && Date.now() - tap.madeAt < 3 * SLOW_MS) raiseShield(SECOND_TAP_MS / 2);
    return true;
  };

  const follow = async (followed) => {
    const reply = await ask("get", followed.path);
    if (!reply) return false;
    if (link === followed) link = null;
    view = new URL(followed.path, location.href).search;
    show(reply, followed);
    return true;
  };

  const poll = async () => {
    const address = pollAddress();
    for (const [name, value] of new URLSearchParams(view)) if (name !== "seen") address.searchParams.set(name, value);
    const hasAged = document.querySelector("#poll[data-ages]") && Date.now() - drawnAt > MINUTE_MS;
    if (hasAged) address.searchParams.delete("seen");
    const reply = await ask("get", address.pathname + address.search);
    if (queue.length || link) return true; // it was cut short, or is already behind
    if (reply) show(reply, null);
    isDeleted = reply?.xhr.status === 404;
    return Boolean(reply);
  };

  const work = async (mayPoll) => {
    if (inFlight === "poll" && !mayPoll) htmx.trigger(messages, "htmx:abort");
    if (inFlight || !(queue.length || link || (mayPoll && !isDeleted))) return;
    inFlight = queue.length || link ? "tap" : "poll";
    let wasAnswered;
    try {
      if (queue.length) wasAnswered = await sendTap(queue[0]);
      else wasAnswered = await (link ? follow(link) : poll());
    } finally {
      inFlight = null;
    }
    failures = wasAnswered ? 0 : failures + 1;
    tell();
    if (wasAnswered) work(false);
  };

  // The second half of a slow double tap meets this, and not whatever has been drawn in that place.

  const shield = make("div", { className: "tap-shield", hidden: true, onclick: () => {} });
  let pressed = null; // the control that a finger or a mouse has just clicked
  let shieldedUntil = 0;
  document.body.append(shield);

  const raiseShield = (milliseconds) => {
    if (!shield.style.top) return;
    shieldedUntil = Math.max(shieldedUntil, Date.now() + milliseconds);
    shield.hidden = false;
    setTimeout(() => (shield.hidden ||= Date.now() >= shieldedUntil - 5), milliseconds);
  };
  const shieldPressed = () => {
    if (!pressed || pressed.hasAttribute("data-repeats")) return;
    const box = pressed.getBoundingClientRect();
    for (const side of ["top", "left", "width", "height"]) shield.style[side] = `${box[side]}px`;
    raiseShield(SECOND_TAP_MS);
  };
  const dropShield = ({ target }) => {
    if (target === shield) return;
    pressed = null;
    shield.hidden = true;
    shield.style.top = "";
  };
  for (const name of ["pointerdown", "keydown", "input"]) document.addEventListener(name, dropShield, true);
  region.addEventListener("click", ({ target, detail }) => {
    pressed = detail ? target.closest("button, a") : null;
  }, true);

  region.addEventListener("htmx:confirm", (event) => {
    event.preventDefault();
    const { elt, verb, path, triggeringEvent } = event.detail;
    const isTick = elt.getAttribute("id") === "poll";
    if (["submit", "click"].includes(triggeringEvent?.type)) shieldPressed();
    if (verb === "post") {
      addTap(elt, path, triggeringEvent);
    } else if (!isTick) {
      link = { path, madeAt: Date.now() };
      forgetTyping(elt.closest("form"));
    }
    tell();
    work(isTick);
  });
  addEventListener("online", () => work(true));
  document.addEventListener("visibilitychange", () => work(true));
  document.addEventListener("DOMContentLoaded", passWaitingCells); // once the pad's script is listening
  work(false);
}
