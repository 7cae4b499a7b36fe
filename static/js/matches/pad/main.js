// The score pad. It works by plain forms, and this spares them the wait for the server.
import { region } from "../../taps/page.js";
import { prepareKeypad, pressKeypad, showKeypad } from "./keypad.js";
import { passWaitingTaps } from "./next_entries.js";
import { clearTurn, forgetKeptTurn, pressKey, resumeTurn } from "./turn.js";
import { showWaiting } from "./waiting.js";

let centredOn;

// On a wide or long sheet, bring the cell that is being written into its window.
function centreSheet() {
  const sheet = region.querySelector(".score-sheet .scroller");
  const cell = sheet?.querySelector("[aria-current]") ?? sheet?.querySelector(".now");
  const place = cell?.getAttribute("href") ?? cell?.textContent;
  if (!cell || place === centredOn) return;
  centredOn = place;
  const [frame, box] = [sheet.getBoundingClientRect(), cell.getBoundingClientRect()];
  sheet.scrollBy(box.left + box.width / 2 - frame.left - frame.width / 2, box.bottom + 1 - frame.bottom);
}

function prepare() {
  passWaitingTaps();
  const keys = region.querySelector("[name=keys]");
  if (keys) resumeTurn(keys.form);
  const keyed = region.querySelector("[data-keyed]");
  if (keyed) prepareKeypad(keyed);
  showWaiting();
  centreSheet();
}

// Before anything else sees the click: without this script, a key sends its form.
document.addEventListener("click", (event) => {
  const key = event.target.closest("#table [name=key]");
  if (!key) return;
  event.preventDefault();
  event.stopPropagation();
  pressKey(key);
}, { capture: true });

region.addEventListener("click", ({ target }) => {
  if (target.dataset.key) pressKeypad(target);
});
region.addEventListener("focusin", ({ target }) => {
  if (target.id === "points" && !region.querySelector("[data-typing]")) showKeypad(target.form, true);
});
region.addEventListener("tap", ({ target: form }) => {
  if (form.elements.keys) {
    forgetKeptTurn(form);
    clearTurn(form);
  }
  passWaitingTaps();
});
region.addEventListener("pad:moved", ({ target: form }) => {
  if (form.elements.keys) clearTurn(form);
  form.querySelector("#points")?.setAttribute("aria-label", `Score for ${form.dataset.says}`);
});
region.addEventListener("taps:progress", showWaiting);
region.addEventListener("htmx:afterSettle", prepare);
prepare();
