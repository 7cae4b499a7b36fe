// A game on screen.

// Show the buttons that go on from the ticked dice or, with none ticked, from all those that score.
for (const table of document.querySelectorAll("#table")) {
  const showOnward = () => {
    const ways = [...table.querySelectorAll("[data-onward]")];
    const faces = [...table.querySelectorAll("[data-face]:checked")].map((die) => die.dataset.face);
    const handful = faces.sort().join("-");
    const wanted = handful ? ways.find((way) => way.dataset.onward === handful) : ways[0];
    for (const way of ways) {
      // If there are none, the first keep their place, so that nothing jumps between two ticks.
      way.hidden = way !== (wanted ?? ways[0]);
      way.classList.toggle("is-idle", !wanted);
      for (const button of way.querySelectorAll("button")) button.disabled = !wanted;
    }
  };
  table.addEventListener("change", showOnward);
  table.addEventListener("htmx:afterSettle", showOnward);
  showOnward();
}

// A slip is a second tap in the same place. The styles draw “Show my dice” and Undo on the other side.
for (const table of document.querySelectorAll("#table")) {
  let side = null;
  table.addEventListener("click", ({ clientX, detail }) => {
    const { left, width } = table.querySelector(".controls")?.getBoundingClientRect() ?? {};
    if (detail) side = clientX < left + width / 2 ? "left" : "right";
  }, true);
  table.addEventListener("tap", () => {
    if (side) table.dataset.tappedSide = side;
  });
}

// When a choice comes that does not fit on the screen with its cup or tiles, scroll to them, once.
for (const table of document.querySelectorAll("#table")) {
  let shown = null;
  table.addEventListener("htmx:afterSettle", () => {
    const hint = table.querySelector(".play:has([data-cup], .tiles) .controls .advice"); // it follows the last choice
    const isNew = hint && hint !== shown;
    shown = hint;
    if (!isNew) return;
    const belowFold = hint.getBoundingClientRect().top - innerHeight;
    const aboveCup = hint.closest(".controls").getBoundingClientRect().top;
    scrollBy(0, Math.max(0, Math.min(belowFold, aboveCup)));
  });
}
