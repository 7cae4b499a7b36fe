// For previews that htmx keeps up to date. Each is marked data-preview, and listens for "again".
// They change nothing on the server, so a request that fails is simply made once more.
const RETRY_MS = 2000;

const askAgain = (preview) => preview.isConnected && htmx.trigger(preview, "again");

function retry({ detail }) {
  const preview = detail.requestConfig.elt;
  if (preview.matches("[data-preview]")) setTimeout(askAgain, RETRY_MS, preview);
}

document.addEventListener("htmx:sendError", retry);
document.addEventListener("htmx:timeout", retry);
document.addEventListener("htmx:responseError", (event) => {
  // Our own refusals say where they are to be shown, and would only be repeated.
  if (!event.detail.xhr.getResponseHeader("HX-Retarget")) retry(event);
});

function isChanged(control) {
  if (control.matches("option")) return control.defaultSelected && !control.selected;
  if (control.matches("[type=radio], [type=checkbox]")) return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

// After Back, the browser puts back what was typed, and the page may have been made without it.
addEventListener("pageshow", () => setTimeout(() => {
  const controls = [...document.querySelectorAll("input, option, textarea")];
  if (controls.some(isChanged)) document.querySelectorAll("[data-preview]").forEach(askAgain);
}));
