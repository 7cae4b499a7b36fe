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

// The space bar rolls, unless the keyboard has been moved to some other control.
{
  let usesPointer = false;
  document.addEventListener("pointerdown", () => { usesPointer = true; });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") usesPointer = false;
    if (event.key !== " " || event.target.closest("dialog, textarea")) return;
    if (event.target.closest("button, input, select, summary")) {
      if (!usesPointer) return;
      event.target.blur();
    }
    event.preventDefault(); // or a press that comes too soon would scroll the dice away
    // "Roll the rest" waits for a tick, so that a second press cannot throw a whole roll away.
    const rolls = document.querySelectorAll("[aria-keyshortcuts=Space], .play:has([data-face]:checked) [data-some]");
    if (!event.repeat) [...rolls].find((button) => button.offsetParent)?.click();
  });
}

// Counters and lines come and go. The seats and the tray never shrink again, so Roll keeps its place.
for (const table of document.querySelectorAll("#table")) {
  let tallest = {};
  // Beside the tray, Roll is moved only by the seats.
  const parts = () => (matchMedia("(min-width: 56rem)").matches ? ["seats"] : ["seats", "tray"]);
  const holdHeights = () => {
    for (const part of table.querySelector("[data-hides-dice]") ? [] : parts()) {
      const element = table.querySelector(`.${part}`);
      if (!element) continue;
      element.style.minHeight = "";
      tallest[part] = Math.max(tallest[part] ?? 0, element.offsetHeight);
      element.style.minHeight = `${tallest[part]}px`;
    }
  };
  table.addEventListener("htmx:afterSettle", holdHeights);
  addEventListener("resize", () => {
    tallest = {};
    holdHeights();
  });
}
