// What someone has entered in a form and not yet sent.
import { wordsOf } from "./page.js";

const CHOICE = "[type=checkbox], [type=radio]";
const touched = new Map(); // when each field was last changed

document.addEventListener("input", ({ target }) => touched.set(target, Date.now()));

function isAsDrawn(field) {
  if (field.matches(CHOICE)) return field.checked === field.defaultChecked;
  if (field.matches("select")) return field.value === (field.querySelector("[selected]") ?? field.options[0])?.value;
  return field.matches("input:not([type=hidden]), textarea") && field.value === field.defaultValue;
}

export function isTypedIn(form, since = 0) {
  return [...touched].some(([field, time]) => time >= since && form.contains(field) && !isAsDrawn(field));
}

// For a form that the server has drawn with a refused entry in it.
export const countAsTypedIn = (form) => touched.set(form, 0);

export function forgetTyping(within) {
  for (const field of touched.keys()) {
    if (within?.contains(field) || !field.isConnected) touched.delete(field);
  }
}

function entryIn(field) {
  if (field.matches("select")) return field.selectedOptions[0]?.label;
  if (!field.matches(CHOICE)) return field.value;
  return field.checked && field.labels[0] ? wordsOf(field.labels[0]) : "";
}

const fieldsIn = (within) => [...within.querySelectorAll("input:not([type=hidden], [data-fleeting]), select")];

// In words: all that the fields hold, and only what has been changed in them.
export const entriesIn = (within) => fieldsIn(within).map(entryIn);
export const typedIn = (form) => fieldsIn(form).filter((field) => !isAsDrawn(field)).map(entryIn).filter(Boolean);

// For a field that a script has changed on someone's behalf.
export const markTyped = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));
