// A game's page: the switch that was tapped stays where it was, folds stay open and typing stays, whatever changes.
{
  let before = null;

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "game") return;
    const { elt } = detail.requestConfig;
    const folds = [...detail.target.querySelectorAll("details[open]")].map((fold) => fold.id);
    const boxes = [...detail.target.querySelectorAll(".our-rules input[id], #words")];
    const typed = boxes.filter((box) => box.value !== box.defaultValue);
    before = { id: elt.id, top: elt.getBoundingClientRect().top, folds, typed };
  });
  document.addEventListener("htmx:afterSwap", () => {
    if (!before) return;
    for (const id of before.folds) document.getElementById(id)?.setAttribute("open", "");
    for (const { id, value } of before.typed) Object.assign(document.getElementById(id) ?? {}, { value });
    const tapped = document.getElementById(before.id); // a house number that is turned off has no switch
    if (tapped) scrollBy(0, tapped.getBoundingClientRect().top - before.top);
    before = null;
  });
}
