// For previews that htmx keeps up to date. Each is marked data-preview, and listens for "again".
// They change nothing on the server, so site.js repeats any of their requests that fails.

function isChanged(control) {
  if (control.matches("option")) return control.defaultSelected && !control.selected;
  if (control.matches("[type=radio], [type=checkbox]")) return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

// After Back, the browser puts back what was typed, and the page may have been made without it.
addEventListener("pageshow", () => setTimeout(() => {
  const controls = [...document.querySelectorAll("input, option, textarea")];
  if (!controls.some(isChanged)) return;
  for (const preview of document.querySelectorAll("[data-preview]")) htmx.trigger(preview, "again");
}));
