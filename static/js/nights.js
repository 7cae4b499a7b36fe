// What a night needs from the browser: its clock, its clipboard, and care with taps and printing.
{
  const tellTimeZone = () => {
    for (const field of document.querySelectorAll("[name=utc_offset]")) {
      field.value = -new Date().getTimezoneOffset();
    }
  };
  tellTimeZone();
  document.addEventListener("htmx:afterSwap", tellTimeZone);

  const start = document.querySelector("[data-starts-now] [name=start]");
  if (start && start.value === start.defaultValue) {
    const step = 5 * 60 * 1000;
    start.value = new Date(Math.ceil(Date.now() / step) * step).toTimeString().slice(0, 5);
  }

  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy]");
    if (!button) return;
    try {
      await navigator.clipboard.writeText(button.dataset.copy);
      button.textContent = "Copied";
    } catch {
      // There is no clipboard over plain HTTP, as on a home network.
      getSelection().selectAllChildren(button.closest(".card").querySelector(".link a"));
      button.textContent = document.execCommand("copy") ? "Copied" : "Now copy the selected link";
    }
  });

  // News scrolls the page, so the second tap of a slow double tap would land on something else.
  const SECOND_TAP_MS = 700;
  const FINGER_PX = 24;
  let lastTap = null;
  let scrolledAt = -Infinity;
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.xhr?.getResponseHeader("HX-Reswap")?.includes("show:")) scrolledAt = performance.now();
  });
  document.addEventListener("click", (event) => {
    if (!event.detail) return; // from the keyboard
    const tap = { x: event.clientX, y: event.clientY, id: event.target.closest("button")?.id };
    const isSoon = performance.now() - scrolledAt < SECOND_TAP_MS;
    const isSameSpot = lastTap && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGER_PX;
    const isSameButton = tap.id && tap.id === lastTap?.id;
    if (isSoon && isSameSpot && !isSameButton) event.preventDefault();
    else lastTap = tap;
  }, { capture: true });

  // Browsers print the page's address in the margin, and the host's must never reach paper.
  const printed = document.querySelector("[data-printed-address]")?.dataset.printedAddress;
  let address = null;
  addEventListener("beforeprint", () => {
    if (!printed || address) return;
    address = location.href;
    history.replaceState(history.state, "", printed);
  });
  addEventListener("afterprint", () => {
    if (address) history.replaceState(history.state, "", address);
    address = null;
  });
}
