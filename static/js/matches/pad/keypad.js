// The keypad, for typing a score without the phone's keyboard covering the sheet.
import { markTyped } from "../../taps/typing.js";

let prefersTyping = false;

// Where there is no room for both, the keypad takes the place of the game's own keys.
export function showKeypad(form, isWanted) {
  prefersTyping = isWanted;
  form.querySelector("[data-either]")?.toggleAttribute("data-typing", isWanted);
}

export function pressKeypad({ form, dataset: { key } }) {
  if (key === "keys") return showKeypad(form, false);
  const field = form.elements.points;
  // A digit replaces the score that is being corrected, and anything else edits it.
  const isUntouched = field.value === field.defaultValue && !("touched" in field.dataset);
  field.dataset.touched = "";
  if (key === "back") field.value = field.value.slice(0, -1);
  else if (key === "sign") field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
  else if (key === "+") field.value = field.value.replace(/(\d)$/, "$1+");
  else field.value = (isUntouched ? "" : field.value) + key;
  field.scrollLeft = field.scrollWidth;
  markTyped(field);
}

export function prepareKeypad(field) {
  const { form } = field;
  field.inputMode = "none";
  if (prefersTyping && !form.elements.keys?.value) showKeypad(form, true);
}
