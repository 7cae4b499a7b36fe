// Turns a form that was sent into a tap, and says in words what it holds.
import { here, isQuestion, wordsOf } from "./page.js";
import { fieldsOf, keep, newId, nextMoment, queue } from "./queue.js";
import { isTypedIn, typedIn } from "./typing.js";

// Taps from before a reload are this phone's own, and later ones must not conflict with them.
const phone = queue().map((tap) => fieldsOf(tap).get("phone"))[0] ?? newId();

// Such as "Ann, Turn 3: 500", or "One fewer for Ann".
function describe(form, button, typed) {
  const label = button && !button.hidden ? wordsOf(button) : "";
  const subject = form.dataset.says;
  const entered = typed.join(", ");
  const isNamedByButton = !subject || label.endsWith(` ${subject}`) || label.startsWith(`${subject} `);
  const words = isNamedByButton ? [label, entered] : [subject, [entered, label].filter(Boolean).join(", ")];
  return words.filter(Boolean).join(": ") || "A change";
}

// `source` is a form that was sent, or something in one that posts by itself. Returns the tap, if one is made.
export function makeTap(source, path, button) {
  const form = source.closest("form");
  const id = newId();
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  const extras = { ...JSON.parse(source.getAttribute("hx-vals") ?? "{}"), tap: id, phone };
  for (const [name, value] of Object.entries(extras)) fields.set(name, value);

  const isAutomatic = source !== form;
  const isFleeting = isAutomatic || button?.hasAttribute("data-fleeting");
  const typed = typedIn(form);
  const tap = {
    id,
    path,
    typed,
    form,
    isAutomatic,
    page: here,
    home: { title: wordsOf(document.querySelector("h1")), link: location.pathname },
    subject: form.dataset.says,
    says: isFleeting ? "" : describe(form, button, typed),
    madeAt: nextMoment(),
    isAnswer: isQuestion(form),
    wasTypedIn: isTypedIn(form),
    holds: button?.hasAttribute("data-repeats") ? [] : [form], // forms that are not redrawn until it is answered
  };
  // A pad's script may put it better, or deal with it itself.
  if (!form.dispatchEvent(new CustomEvent("tap:making", { bubbles: true, cancelable: true, detail: { tap, fields } }))) {
    return null;
  }
  if (tap.says && tap.isAnswer) form.setAttribute("aria-busy", "true");
  return keep(tap, { body: fields.toString() });
}
