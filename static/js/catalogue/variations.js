// A game's page: the switch that was tapped stays where it was, and folds stay open, whatever changes.
{
  let before = null;

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "game") return;
    const { elt } = detail.requestConfig;
    const folds = [...detail.target.querySelectorAll("details[open]")].map((fold) => fold.id);
    before = { id: elt.id, top: elt.getBoundingClientRect().top, folds };
  });
  document.addEventListener("htmx:afterSwap", () => {
    if (!before) return;
    for (const id of before.folds) document.getElementById(id)?.setAttribute("open", "");
    scrollBy(0, document.getElementById(before.id).getBoundingClientRect().top - before.top);
    before = null;
  });
}
