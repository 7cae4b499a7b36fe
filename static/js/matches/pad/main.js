// The score pad. It works by plain forms, and this spares them the wait for the server.
import { region } from "../../taps/page.js";
import { choose, onMaking, placeForm, stayWithRefusal } from "./entering.js";
import { formOnShow } from "./form.js";
import { prepareKeypad, pressKeypad, showKeypad } from "./keypad.js";
import { placeIn } from "./sheet.js";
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

function follow(options) {
  const before = formOnShow()?.dataset.turn;
  placeForm(options);
  const form = formOnShow();
  if (form?.elements.keys && (options?.wasDrawn || form.dataset.turn !== before)) resumeTurn(form);
  showWaiting();
  centreSheet();
}

function prepare({ detail } = {}) {
  if (detail?.wasRefused) stayWithRefusal();
  follow({ wasDrawn: true });
  const keyed = formOnShow()?.querySelector("[data-keyed]");
  if (keyed) prepareKeypad(keyed);
}

function chooseAndFollow(place) {
  choose(place);
  prepare();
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
region.addEventListener("tap:making", onMaking);
region.addEventListener("tap", ({ target: form }) => {
  if (form.elements.keys) forgetKeptTurn(form);
  follow({ mustMove: form.matches("[data-writes], #endings") });
});
region.addEventListener("follow", ({ target: link }) => {
  const place = placeIn(new URL(link.href).searchParams);
  chooseAndFollow(Object.keys(place).length ? place : null);
});
region.addEventListener("tap:change", ({ detail: tap }) => chooseAndFollow(tap.place));
region.addEventListener("pad:moved", ({ target: form }) => {
  if (form.elements.keys) clearTurn(form);
});
region.addEventListener("taps:progress", () => follow());
region.addEventListener("htmx:afterSettle", prepare);
prepare();
