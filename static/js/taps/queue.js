// The taps that the server has not answered yet, in order. They are stored, so they survive a reload.
import { isQuestion, pollAddress, wordsOf } from "./page.js";
import { isTypedIn, typedIn } from "./typing.js";

export const queue = [];
let phone;

// There is no crypto.randomUUID over plain HTTP.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

// Each tap is stored under a name of its own, so that two tabs cannot spoil each other's.
const storedAs = (id) => `tap ${pollAddress().pathname} ${id}`;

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

// The taps that change something. Others have nothing to say, and are neither stored nor listed.
export const changes = () => queue.filter((tap) => tap.says);

export function restoreQueue() {
  withStorage((storage) => {
    const names = Object.keys(storage).filter((name) => name.startsWith(storedAs("")));
    queue.push(...names.map((name) => JSON.parse(storage[name])));
  });
  queue.sort((one, other) => one.madeAt - other.madeAt);
  // Taps from before a reload are this phone's own, and later ones must not conflict with them.
  phone = queue.length ? fieldsOf(queue[0]).get("phone") : newId();
}

// Such as "Ann, Turn 3: 500", or "One fewer for Ann".
function describe(form, button, typed) {
  const label = button && !button.hidden ? wordsOf(button) : "";
  const subject = form.dataset.says;
  const entered = typed.join(", ");
  const isNamedByButton = !subject || label.endsWith(` ${subject}`);
  const words = isNamedByButton ? [label, entered] : [subject, entered || label];
  return words.filter(Boolean).join(": ") || "A change";
}

// `source` is a form that was sent, or something in one that posts by itself. Returns the tap.
export function enqueue(source, path, button) {
  const form = source.closest("form");
  const id = newId();
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  const extras = { ...JSON.parse(source.getAttribute("hx-vals") ?? "{}"), tap: id, phone };
  for (const [name, value] of Object.entries(extras)) fields.set(name, value);

  const isAutomatic = source !== form;
  const isFleeting = isAutomatic || button?.hasAttribute("data-fleeting");
  const typed = typedIn(form);
  const stored = {
    id,
    path,
    typed,
    body: fields.toString(),
    says: isFleeting ? "" : describe(form, button, typed),
    madeAt: Math.max(Date.now(), (queue[queue.length - 1]?.madeAt ?? 0) + 1),
    canReopen: form.hasAttribute("data-reopens"),
  };
  if (!isFleeting) withStorage((storage) => storage.setItem(storedAs(id), JSON.stringify(stored)));
  if (!isFleeting && isQuestion(form)) form.setAttribute("aria-busy", "true");

  // Until it is answered, the forms that a tap holds are not redrawn.
  const holds = button?.hasAttribute("data-repeats") ? [] : [form];
  const tap = { ...stored, form, holds, isAutomatic, wasTypedIn: isTypedIn(form) };
  queue.push(tap);
  return tap;
}

export function dequeue(tap) {
  if (queue.includes(tap)) queue.splice(queue.indexOf(tap), 1);
  withStorage((storage) => storage.removeItem(storedAs(tap.id)));
  tap.form?.removeAttribute("aria-busy");
}
