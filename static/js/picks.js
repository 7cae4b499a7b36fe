// The home page: after a tap, its result is in view and the keyboard has not lost its place.
{
  const DOUBLE_TAP = { milliseconds: 700, pixels: 24 };
  let lastTap = null;

  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    const pressed = detail.requestConfig?.elt;
    if (detail.target.id !== "picks" || !pressed?.matches("button")) return;
    const place = document.querySelector(pressed.getAttribute("formaction") ?? "#picks");

    if (pressed.name === "swap") {
      const result = document.getElementById("unchanged") ?? place;
      if (result.getBoundingClientRect().top < 0) result.scrollIntoView();
    }
    // A button that has gone, such as "Bring back", takes the focus with it.
    if (document.activeElement === document.body) place?.querySelector("h2 a")?.focus({ preventScroll: true });
  });

  // These buttons move the page, so the second half of a double tap lands on something else.
  document.addEventListener("click", (event) => {
    if (!event.detail) return; // the keyboard
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const button = event.target.closest("#picks button[hx-get]");
    const isRepeat = lastTap
      && time - lastTap.time < DOUBLE_TAP.milliseconds
      && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
    if (isRepeat && !(button?.id && button.id === lastTap.id)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = button && { x, y, time, id: button.id };
    }
  }, true);
}
