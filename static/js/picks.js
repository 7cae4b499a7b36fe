// The home page: a kept game goes into the address at once, so that reload and Back agree.
document.addEventListener("change", ({ target }) => {
  if (target.name !== "keep") return;
  const kept = [...document.querySelectorAll("[name=keep]:checked")].map((box) => box.value);
  const address = new URL(location);
  address.searchParams.delete("keep");
  if (kept.length) address.searchParams.set("keep", kept.join(","));
  history.replaceState(history.state, "", address.href.replaceAll("%2C", ","));
});

// A button that has gone, such as "Bring back", must not take the keyboard's place with it.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const wasPressed = detail.requestConfig.elt.matches("button");
  if (wasPressed && document.activeElement === document.body) {
    document.querySelector("[name=pick]").focus({ preventScroll: true });
  }
});
