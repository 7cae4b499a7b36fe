// A game's page: the switch that was tapped stays where it was, whatever changes around it.
{
  const fold = () => document.getElementById("more-variations");
  let before = null;

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const { elt } = detail.requestConfig;
    if (detail.target.id === "game") before = { id: elt.id, top: elt.getBoundingClientRect().top, open: fold()?.open };
  });
  document.addEventListener("htmx:afterSwap", () => {
    if (!before) return;
    if (before.open) fold().open = true;
    scrollBy(0, document.getElementById(before.id).getBoundingClientRect().top - before.top);
    before = null;
  });
}
