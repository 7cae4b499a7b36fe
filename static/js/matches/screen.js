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

// A slip is a second tap in the same place. Undo is moved down clear of it, and where dice are
// hidden so is every button, as any of them may show a cup or answer for the next player.
for (const table of document.querySelectorAll("#table")) {
  const DRIFT_PX = 24; // how far a second tap lands from the first
  let finger = null;

  const keepClear = () => {
    const risky = table.querySelector("[data-hides-dice]") ? ".card :is(button, a.button)" : "[value=undo]";
    for (const button of finger ? table.querySelectorAll(risky) : []) {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const distance = Math.max(left - finger.x, finger.x - right, top - finger.y, finger.y - bottom);
      if (!button.offsetParent || distance >= DRIFT_PX) continue;
      const row = button.parentElement;
      row.style.paddingTop = `${finger.y + DRIFT_PX - row.getBoundingClientRect().top}px`;
    }
  };
  table.addEventListener("click", ({ clientX, clientY, detail }) => {
    finger = detail ? { x: clientX, y: clientY } : null;
  }, true);
  table.addEventListener("htmx:afterSettle", () => queueMicrotask(keepClear)); // after any scrolling
}

// The space bar rolls, unless it has a job of its own where the keyboard is.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.target.closest("button, input, select, textarea, summary, dialog")) return;
  const roll = [...document.querySelectorAll("[aria-keyshortcuts=Space]")].find((button) => button.offsetParent);
  event.preventDefault(); // or a press that comes too soon would scroll the dice away
  if (!event.repeat) roll?.click();
});
