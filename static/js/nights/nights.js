// What a night needs from the browser: its clock, and care with printing.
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

  // A redraw leaves drawers as they were, so the later games are folded here when play starts.
  // They unfold again if it is undone, as there is then nothing to open them with.
  const night = document.getElementById("night");
  const foldLaterGames = (changes) => {
    for (const { target } of changes) {
      if (!target.matches("#later > summary")) continue;
      const later = target.parentElement;
      later.open = target.hidden || Boolean(later.querySelector("details[open]"));
    }
  };
  if (night) new MutationObserver(foldLaterGames).observe(night, { subtree: true, attributeFilter: ["hidden"] });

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
