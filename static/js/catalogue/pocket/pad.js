// The pocket edition's pad. It is a list of steps, so that Undo can take back any of them.
// Each game keeps its own scores, in its own rows if it has some.
{
  const MOST_PLAYERS = 100;
  const MOST_POINTS = 1_000_000;
  const NOT_A_SCORE = "Give a whole number up to 1,000,000, or a sum such as 300+50.";
  const DOUBLE_TAP = 600; // milliseconds
  let lastPress = -DOUBLE_TAP;

  const sheets = JSON.parse(byId("sheets").textContent);
  const steps = () => memory.read("pad", []);
  const take = (step) => {
    memory.write("pad", [...steps(), step]);
    show();
  };

  // A card is one player's part in one game: points that were simply added, and those in each row.
  const replay = () => {
    let names = [];
    let game = memory.read("game", ""); // where 1.1.0 stored it
    let cards = {}; // by game, then by seat
    let last = "Add the players, then each turn's points.";
    for (const step of steps()) {
      if (step.names) {
        names.push(...step.names);
        last = `${step.names.join(", ")} joined.`;
      } else if (step.game) {
        if (!game) cards = { [step.game]: cards[""] };
        else if (names.length) last = "Each game keeps its own scores.";
        game = step.game;
      } else if (step.again) {
        if (step.again === "players") [names, cards] = [[], {}];
        delete cards[game];
        last = "A new game. Undo brings back the old one.";
      } else {
        const card = ((cards[game] ??= [])[step.seat] ??= { added: 0, rows: [] });
        if ("row" in step) card.rows[step.row] = step.points;
        else card.added += step.points;
        last = step.points === null ? "That is rubbed out." : `${names[step.seat]} scored ${step.points.toLocaleString("en")}.`;
      }
    }
    return { seats: names.map((name, seat) => ({ name, added: 0, rows: [], ...cards[game]?.[seat] })), last, game };
  };

  const sum = (points) => points.reduce((total, each) => total + (each ?? 0), 0);

  const totalOf = ({ added, rows }, seats, { bonus, takesRound } = {}) => {
    if (takesRound) {
      const best = takesRound === "lowest" ? Math.min : Math.max;
      const isWon = (points, row) => points !== null && points === best(...seats.map((each) => each.rows[row] ?? NaN));
      return added + rows.filter(isWon).length;
    }
    return added + sum(rows) + (bonus && sum(rows.slice(0, bonus.rows)) >= bonus.needs ? bonus.points : 0);
  };

  const made = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // The table is made again only for another game or other people, so that the keyboard stays open.
  const showRows = (seats, game) => {
    const holder = byId("rows");
    const { rows = [], bonus } = sheets[game] ?? {};
    holder.hidden = !rows.length || !seats.length;
    const drawnFor = JSON.stringify([game, seats.map(({ name }) => name)]);
    if (holder.dataset.drawnFor !== drawnFor) {
      holder.dataset.drawnFor = drawnFor;
      const line = (label, cell) => made("tr", {}, made("th", { scope: "row" }, label), ...seats.map(cell));
      const lines = rows.map((label, row) => line(label, ({ name }, seat) => {
        const box = made("input", { name: `${row} ${seat}`, inputMode: "tel", maxLength: 40, autocomplete: "off" });
        box.setAttribute("aria-label", `${name}, ${label}`);
        return made("td", {}, box);
      }));
      if (bonus) lines.splice(bonus.rows, 0, line("Upper bonus", () => made("td", { className: "bonus" })));
      const heads = seats.map(({ name }) => made("th", { scope: "col" }, made("bdi", {}, name)));
      holder.replaceChildren(made("table", {}, made("tr", {}, made("td"), ...heads), ...lines));
    }
    for (const box of holder.querySelectorAll("input")) {
      const [row, seat] = box.name.split(" ");
      if (box !== document.activeElement && box.validity.valid) box.value = seats[seat].rows[row] ?? "";
    }
    holder.querySelectorAll(".bonus").forEach((cell, seat) => {
      const upper = sum(seats[seat].rows.slice(0, bonus.rows));
      cell.textContent = upper >= bonus.needs ? bonus.points : `${upper} of ${bonus.needs}`;
    });
  };

  // Rows are changed in place, so that what is being typed in one stays there.
  const show = () => {
    const { seats, last, game } = replay();
    const rows = byId("seats").children;
    while (rows.length > seats.length) rows[seats.length].remove();
    while (rows.length < seats.length) byId("seats").append(byId("seat").content.cloneNode(true));
    showRows(seats, game);
    seats.forEach((card, seat) => {
      const [row, name, total] = [rows[seat], card.name, totalOf(card, seats, sheets[game])];
      Object.assign(row.dataset, { seat, total });
      row.querySelector("bdi").textContent = name;
      row.querySelector("strong").textContent = total.toLocaleString("en");
      row.points.setAttribute("aria-label", `Points for ${name}`);
    });
    byId("last").textContent = last;
    byId("undo").disabled = !steps().length;

    const [rules, sheet] = [byId(`game-${game.split(":")[0]}`), sheets[game]];
    byId("aim").hidden = !sheet;
    if (sheet) byId("aim").replaceChildren(`${sheet.title}: `, ...(sheet.win ? [sheet.win] : rules.querySelector(".win").cloneNode(true).childNodes));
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
    if (!(Math.abs(points) <= MOST_POINTS)) return refuse(row.points, NOT_A_SCORE);
    row.reset();
    take({ seat: Number(row.dataset.seat), points });
  });
  byId("rows").addEventListener("change", ({ target: box }) => {
    const [row, seat] = box.name.split(" ").map(Number);
    const points = box.value.trim() ? pointsIn(box.value) : null;
    if (Math.abs(points) <= MOST_POINTS) take({ seat, row, points });
    else refuse(box, NOT_A_SCORE);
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
