// The home page. Its form holds the filters, the games and what is kept, and this sends all of it at
// each change. A new request replaces the one before, and repeats whatever that asked for, so a
// late reply can neither undo a newer act nor lose an older one.
{
  const form = document.getElementById("choices");
  const asker = document.getElementById("asking");
  const picks = document.getElementById("picks");
  const PAUSE = 500; // milliseconds without a key, after which a number counts as typed
  let unanswered = new URLSearchParams();
  let typing = null;
  let gamesBeforeTyping = null; // so that the "1" of "15" minutes throws no game away for good

  const keepBoxes = () => [...form.querySelectorAll("[name=keep]")];
  const kept = () => keepBoxes().filter((box) => box.checked).map((box) => box.value).join(",");

  const ask = (name, value) => {
    if (typing && !unanswered.has("pick")) unanswered.set("pick", "fit");
    clearTimeout(typing);
    typing = null;
    if (name === "pick" && unanswered.get("pick") !== "new") unanswered.set(name, value);
    else if (name && name !== "pick") unanswered.append(name, value);
    htmx.trigger(asker, "ask");
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter.value !== "fit") gamesBeforeTyping = null;
    ask(event.submitter.name, event.submitter.value);
  });
  asker.addEventListener("input", () => {
    gamesBeforeTyping ??= form.elements.games.value;
    clearTimeout(typing);
    typing = setTimeout(ask, PAUSE);
  });
  asker.addEventListener("focusout", () => {
    if (typing) ask();
    gamesBeforeTyping = null;
  });
  picks.addEventListener("change", ({ target }) => {
    gamesBeforeTyping = null;
    if (target.checked) unanswered.delete("swap", target.closest("[data-game]").dataset.game);
    noteKept();
    ask();
  });
  asker.addEventListener("htmx:configRequest", ({ detail }) => {
    if (gamesBeforeTyping) detail.formData.set("games", gamesBeforeTyping);
    for (const [name, value] of unanswered) detail.formData.append(name, value);
  });
  asker.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.status > 0 && xhr.status < 500) unanswered = new URLSearchParams();
  });

  // Back returns to earlier games, but what is kept stays kept.
  function noteKept() {
    try {
      sessionStorage.kept = kept();
    } catch {
      // Where storage is forbidden, Back shows what was kept then.
    }
  }

  function keptSince() {
    const isReturn = performance.getEntriesByType("navigation")[0].type !== "navigate";
    try {
      return isReturn ? sessionStorage.kept : undefined;
    } catch {
      return undefined;
    }
  }

  // On a phone one card is open, and the names above it choose which.
  const cards = () => [...picks.querySelectorAll(".pick")];
  let open = 0;

  const openCard = (place) => {
    open = Math.max(0, Math.min(place, cards().length - 1));
    cards().forEach((card, each) => card.toggleAttribute("data-shut", each !== open));
    picks.querySelectorAll(".glance a").forEach((tab, each) => tab.setAttribute("aria-current", each === open));
  };

  picks.addEventListener("click", (event) => {
    const tab = event.target.closest(".glance a");
    if (!tab) return;
    event.preventDefault();
    openCard([...tab.parentElement.children].indexOf(tab));
    history.replaceState({ ...history.state, open }, "");
  });
  picks.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.target !== picks) return; // a demonstration, on one of its cards
    const fresh = cards().map((card) => card.hasAttribute("data-fresh"));
    openCard(fresh[open] || !fresh.includes(true) ? open : fresh.indexOf(true));
    history.replaceState({ ...history.state, open }, "");
    noteKept();
    const unchanged = document.getElementById("unchanged");
    if (unchanged?.getBoundingClientRect().top < 0) unchanged.scrollIntoView();
  });

  // A button that has gone, such as "Bring back", must not take the keyboard's place with it.
  let hadFocus = false;
  picks.addEventListener("htmx:beforeSwap", ({ detail }) => {
    hadFocus = detail.target === picks && picks.contains(document.activeElement);
  });
  picks.addEventListener("htmx:afterSettle", () => {
    if (hadFocus && document.activeElement === document.body) cards()[open]?.querySelector("a").focus({ preventScroll: true });
  });

  openCard(history.state?.open ?? 0);
  const drawnAsKept = keepBoxes().filter((box) => box.defaultChecked).map((box) => box.value).join(",");
  const latest = keptSince() ?? drawnAsKept;
  if (latest === drawnAsKept) noteKept();
  else location.replace(withParameter(location.href, "keep", latest));
}
