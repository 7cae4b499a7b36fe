// The pocket edition's filters and picks. games/catalogue/pocket.py works out the facts that they compare.
{
  const PICKS = 3;
  const facts = JSON.parse(byId("facts").textContent);
  const form = byId("choices");

  const filters = () => Object.fromEntries(new FormData(form));

  const fits = (game, { players, minutes, dice, age, ...chosen }) => {
    const table = players ? game.byPlayers[Number(players)] : game;
    return Boolean(table)
      && (!minutes || table.minutes <= minutes)
      && (!dice || table.dice <= dice)
      && (!age || game.age <= age)
      && Object.entries(chosen).every(([name, value]) => !value || game.tags.includes(`${name}:${value}`));
  };
  const fitting = () => Object.keys(facts).filter((slug) => fits(facts[slug], filters()));

  // As on the site: unseen games first, and each as unlike the others as can be.
  const topUp = (staying) => {
    const seen = memory.read("seen", []);
    const candidates = fitting().filter((slug) => !staying.includes(slug));
    const luck = new Map(candidates.map((slug) => [slug, Math.random()]));
    const picks = [...staying];
    const sharing = (kind, slug) => picks.filter((other) => facts[other][kind] === facts[slug][kind]).length;
    const cost = (slug) => (seen.indexOf(slug) + 1) * 100 + sharing("family", slug) * 10 + sharing("style", slug) + luck.get(slug);
    while (picks.length < PICKS && candidates.length) {
      candidates.sort((first, second) => cost(first) - cost(second));
      picks.push(candidates.shift());
    }
    memory.write("seen", [...seen.filter((slug) => !picks.includes(slug)), ...picks]);
    memory.write("picks", picks);
    return picks;
  };

  const cardFor = (slug) => {
    const rules = byId(`game-${slug}`);
    const card = document.createElement("article");
    card.className = "card pick";
    Object.assign(card.dataset, { game: slug, minutes: rules.dataset.minutes });
    const pieces = [rules.querySelector("header"), rules.querySelector(".facts"), rules.querySelector("template").content];
    card.append(...pieces.map((piece) => piece.cloneNode(true)));
    return card;
  };

  const showTime = (slug, players) => {
    const table = facts[slug].byPlayers[Number(players)];
    const words = table ? `${table.minutes} min for ${Number(players)}` : `${facts[slug].minutes} min`;
    const rules = byId(`game-${slug}`);
    rules.querySelector("[data-time]").textContent = words;
    rules.dataset.minutes = (table ?? facts[slug]).minutes;
  };

  const show = (staying) => {
    const wrong = form.querySelector("input:invalid");
    if (wrong) {
      byId("count").textContent = `${wrong.labels[0].textContent}: give a whole number from ${wrong.min} to ${wrong.max}.`;
      return;
    }
    const slugs = fitting();
    memory.write("filters", filters());
    byId("unfilter").hidden = !Object.values(filters()).some(Boolean);
    for (const each of document.querySelectorAll("[data-slug]")) each.hidden = !slugs.includes(each.dataset.slug);
    for (const group of document.querySelectorAll("#contents section")) group.hidden = !group.querySelector("li:not([hidden])");
    for (const slug of slugs) showTime(slug, filters().players);

    const counts = { 0: "No game fits all of that. Loosen a filter.", 1: "1 game fits." };
    byId("count").textContent = counts[slugs.length] ?? `${slugs.length} games fit.`;
    byId("picks").replaceChildren(...topUp(staying.filter((slug) => slugs.includes(slug))).map(cardFor));
  };

  form.addEventListener("input", () => show(memory.read("picks", [])));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show([]);
  });

  byId("unfilter").addEventListener("click", () => {
    form.reset();
    show(memory.read("picks", []));
  });

  // Standing in for a page of the site, it opens that page's game, or takes its filters.
  const [, slug] = location.pathname.match(/^\/games\/([\w-]+)\//) ?? [];
  const wanted = standsIn && byId(`game-${slug}`);
  const asked = location.search ? Object.fromEntries(new URLSearchParams(location.search)) : memory.read("filters", {});
  if (!wanted) for (const name of Object.keys(filters())) form.elements[name].value = asked[name] ?? "";
  form.querySelector("details").open = [...form.querySelectorAll("select")].some((menu) => menu.value);
  show(memory.read("picks", []));
  if (wanted) {
    wanted.scrollIntoView();
    // The fonts change the height of every game above it.
    addEventListener("load", () => document.fonts.ready.then(() => wanted.scrollIntoView()));
  }
}
