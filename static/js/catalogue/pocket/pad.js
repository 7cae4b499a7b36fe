// The pocket edition's pad of totals. It is a list of steps, so that Undo can take back any of them.
{
  const MOST_PLAYERS = 100;
  const MOST_POINTS = 1_000_000;
  const DOUBLE_TAP = 600; // milliseconds
  let lastPress = -DOUBLE_TAP;

  const steps = () => memory.read("pad", []);
  const take = (step) => {
    memory.write("pad", [...steps(), step]);
    show();
  };

  const replay = () => {
    let seats = [];
    let game = memory.read("game", ""); // where 1.1.0 stored it
    let last = "Add the players, then each turn's points.";
    for (const step of steps()) {
      if (step.names) {
        seats.push(...step.names.map((name) => ({ name, total: 0 })));
        last = `${step.names.join(", ")} joined.`;
      } else if (step.game) {
        if (game && seats.length) {
          seats = seats.map(({ name }) => ({ name, total: 0 }));
          last = "A new game. Undo brings back the old one.";
        }
        game = step.game;
      } else if (step.again) {
        seats = step.again === "players" ? [] : seats.map(({ name }) => ({ name, total: 0 }));
        last = "A new game. Undo brings back the old one.";
      } else {
        seats[step.seat].total += step.points;
        last = `${seats[step.seat].name} scored ${step.points.toLocaleString("en")}.`;
      }
    }
    return { seats, last, game };
  };

  // Rows are changed in place, so that what is being typed in one stays there.
  const show = () => {
    const { seats, last, game } = replay();
    const rows = byId("seats").children;
    while (rows.length > seats.length) rows[seats.length].remove();
    while (rows.length < seats.length) byId("seats").append(byId("seat").content.cloneNode(true));
    seats.forEach(({ name, total }, seat) => {
      const row = rows[seat];
      Object.assign(row.dataset, { seat, total });
      row.querySelector("bdi").textContent = name;
      row.querySelector("strong").textContent = total.toLocaleString("en");
      row.points.setAttribute("aria-label", `Points for ${name}`);
    });
    byId("last").textContent = last;
    byId("undo").disabled = !steps().length;

    const rules = byId(`game-${game}`);
    byId("aim").hidden = !rules;
    if (rules) byId("aim").replaceChildren(`${rules.querySelector("h2").textContent}: `, ...rules.querySelector(".win").cloneNode(true).childNodes);
  };

  // "1,000", "-5" and "300 + 50" are all scores.
  const pointsIn = (typed) => {
    const sum = typed.normalize("NFKC").replace(/[−–]/g, "-").replace(/,(?=\d{3}\b)/g, "").replace(/\s*([+-])\s*/g, "$1").trim();
    if (!/^[+-]?\d+([+-]\d+)*$/.test(sum)) return NaN;
    return sum.match(/[+-]?\d+/g).reduce((total, term) => total + Number(term), 0);
  };

  // Double quotes keep a name's comma or its "and".
  const namesIn = (typed) => typed
    .split(/["“”]/)
    .flatMap((piece, place) => (place % 2 ? [piece] : piece.split(/[,;\t，、]|\s(?:and|&)\s/)))
    .map((name) => name.trim())
    .filter(Boolean);

  // A second Sam is "Sam (2)", as on the site.
  const toldApart = (names) => {
    const taken = replay().seats.map(({ name }) => name);
    return names.map((name) => {
      let own = name;
      for (let number = 2; taken.includes(own); number += 1) own = `${name} (${number})`;
      taken.push(own);
      return own;
    });
  };

  const refuse = (field, reason) => {
    field.setCustomValidity(reason);
    field.reportValidity();
  };

  byId("pad").addEventListener("input", ({ target }) => target.setCustomValidity(""));
  byId("seats").addEventListener("submit", (event) => {
    event.preventDefault();
    const row = event.target;
    if (!row.points.value) return row.points.focus(); // such as the second half of a double tap
    const points = pointsIn(row.points.value);
    if (!(Math.abs(points) <= MOST_POINTS)) return refuse(row.points, "Give a whole number up to 1,000,000, or a sum such as 300+50.");
    row.reset();
    take({ seat: Number(row.dataset.seat), points });
  });
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = byId("names");
    const names = toldApart(namesIn(field.value));
    if (!names.length) return refuse(field, "Give a name.");
    if (replay().seats.length + names.length > MOST_PLAYERS) return refuse(field, `The pad holds ${MOST_PLAYERS} players.`);
    event.target.reset();
    take({ names });
  });

  const onPress = (id, act) => byId(id).addEventListener("click", ({ timeStamp }) => {
    if (timeStamp - lastPress <= DOUBLE_TAP) return;
    lastPress = timeStamp;
    act();
  });
  onPress("again", () => {
    for (const row of byId("seats").children) row.reset();
    take({ again: "game" });
  });
  onPress("clear", () => take({ again: "players" }));
  onPress("undo", () => {
    memory.write("pad", steps().slice(0, -1));
    show();
  });

  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-score]");
    if (link && link.dataset.score !== replay().game) take({ game: link.dataset.score });
  });
  window.addEventListener("storage", show); // another tab
  show();
}
