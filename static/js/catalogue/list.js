// The list of games: a row opens in place to its card. Without this, its link reloads the list so.
{
  const OPENER = ".line h3 a";
  const cardOf = (link) => link.closest(".line").querySelector(".opened");

  // The address names the card opened last, so that reload and Back return to it.
  const show = (link, isOpen) => {
    link.setAttribute("aria-expanded", isOpen);
    cardOf(link).hidden = !isOpen;
    const key = isOpen ? link.id.replace("open-", "") : "";
    document.getElementById("opened").value = key;
    history.replaceState(history.state, "", withParameter(location.href, "open", key));
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest(OPENER);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const card = cardOf(link);
    if (card.children.length) show(link, link.getAttribute("aria-expanded") !== "true");
    else htmx.ajax("GET", link.href, { source: link, target: card });
  });

  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    const { elt } = detail.requestConfig;
    if (elt.matches(OPENER) && detail.target === cardOf(elt)) show(elt, true);
  });
}
