// The home page: after a tap, its result is in view and the keyboard has not lost its place.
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
