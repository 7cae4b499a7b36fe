// The list of games: a row opens in place to its card. Without this, its link leads to the game's page.
{
  const OPENER = ".line h3 a";
  const cardOf = (link) => link.closest(".line").querySelector(".opened");
  const keyOf = (link) => link.id.replace("open-", "");

  // The address names the card opened last, so that reload and Back return to it.
  const show = (link, isOpen) => {
    link.setAttribute("aria-expanded", isOpen);
    cardOf(link).hidden = !isOpen;
    const key = isOpen ? keyOf(link) : "";
    document.getElementById("opened").value = key;
    history.replaceState(history.state, "", withParameter(location.href, "open", key));
  };

  const markRows = () => {
    for (const link of document.querySelectorAll(OPENER)) {
      link.setAttribute("aria-expanded", cardOf(link).children.length > 0);
    }
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest(OPENER);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const card = cardOf(link);
    if (card.children.length) show(link, link.getAttribute("aria-expanded") !== "true");
    else htmx.ajax("GET", withParameter(location.href, "open", keyOf(link)), { source: link, target: card });
  });

  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    if (detail.elt.id === "results") markRows();
  });
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    const { elt } = detail.requestConfig;
    if (elt.matches(OPENER) && detail.target === cardOf(elt)) show(elt, true);
  });
  markRows();
}
