// For previews that htmx keeps up to date, marked data-steady. Each listens for "again".
// They change nothing on the server, so a reply that cannot be shown is simply asked for again.
const PATIENCE_MS = 8000;
const RETRY_MS = 2000;
const AFTER_CLICK_MS = 50;

const waitingForRelease = new Set();
let isPressed = false;

const isChanged = (control) => {
  if (control.matches("select")) return control.selectedIndex > 0 && !control.selectedOptions[0].defaultSelected;
  if (control.matches("[type=radio], [type=checkbox]")) return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
};
const askAgain = (preview) => preview.isConnected && htmx.trigger(preview, "again");

function onPreview(name, handle) {
  document.addEventListener(name, (event) => {
    const preview = event.detail.requestConfig?.elt ?? event.detail.elt;
    if (preview.matches("[data-steady]")) handle(preview, event);
  });
}

// A reply that arrives during a press would move the button from under the finger.
document.addEventListener("pointerdown", () => { isPressed = true; });
for (const name of ["pointerup", "pointercancel", "keydown", "change", "contextmenu"]) {
  document.addEventListener(name, ({ type }) => {
    if (type === "change" && !document.activeElement.matches("select")) return;
    setTimeout(() => {
      isPressed = false;
      waitingForRelease.forEach(askAgain);
      waitingForRelease.clear();
    }, AFTER_CLICK_MS);
  });
}

// Our own refusals say where they belong. Any other error page is a proxy's.
const isForeignError = (xhr) => xhr.status >= 400 && !xhr.getResponseHeader("HX-Retarget");

onPreview("htmx:configRequest", (preview, { detail }) => { detail.timeout = PATIENCE_MS; });
onPreview("htmx:beforeSwap", (preview, event) => {
  if (isForeignError(event.detail.xhr)) {
    event.detail.shouldSwap = false;
    setTimeout(askAgain, RETRY_MS, preview);
  } else if (isPressed) {
    event.detail.shouldSwap = false;
    waitingForRelease.add(preview);
  }
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  onPreview(name, (preview) => setTimeout(askAgain, RETRY_MS, preview));
}

// After Back, the browser puts back what was typed, and the page may have been made without it.
addEventListener("pageshow", () => setTimeout(() => {
  const controls = [...document.querySelectorAll("input, select, textarea")];
  if (controls.some(isChanged)) document.querySelectorAll("[data-steady]").forEach(askAgain);
}));
