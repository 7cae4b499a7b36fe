// The score pad's keys and keypad. They only fill in the form: every score is worked out by the server.
{
  const table = document.getElementById("table");
  const readings = new WeakMap(); // by form: the server's latest word on its keys
  let asking = new AbortController();
  let prefersTyping = false;

  const codesIn = (form) => form.elements.keys.value.split(" ").filter(Boolean);
  const keyFor = (form, code) => form.querySelector(`[name=key][value="${code}"]`);
  const markTyped = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

  // Until the server answers, and with no signal, keys that show their points can still be added up.
  function provisionalWords(form, codes) {
    if (!codes.length) return form.querySelector("[data-opening]").dataset.opening;
    const points = codes.map((code) => keyFor(form, code)?.dataset.points);
    if (!points.every(Boolean)) return null;
    const total = points.reduce((sum, each) => sum + Number(each), 0);
    return `${total.toLocaleString("en-GB")} this turn`;
  }

  function drawTurn(form) {
    const codes = codesIn(form);
    const latest = readings.get(form);
    const reading = latest?.codes === codes.join(" ") ? latest : null;
    const isOver = reading?.isOver || codes.length === Number(form.dataset.hand);

    const tapped = form.querySelector("[data-tapped]");
    tapped.replaceChildren(...codes.map((code) => keyFor(form, code)?.querySelector(".face").cloneNode(true) ?? ""));
    tapped.scrollLeft = tapped.scrollWidth;
    const words = reading?.says ?? provisionalWords(form, codes);
    if (words) form.querySelector("[data-reading]").textContent = words;

    for (const key of form.querySelectorAll("[name=key]")) key.disabled = key.value === "back" ? !codes.length : isOver;
    const save = form.querySelector("[data-saves]");
    if (save) save.disabled = !codes.length || reading?.canBeSaved === false;
    for (const box of form.querySelectorAll("[data-filled-by]")) drawBox(form, box, isOver, reading);
  }

  function drawBox(form, box, hasHand, reading) {
    const button = box.querySelector("button");
    const worth = reading?.boxes?.[button.value];
    box.hidden = box.dataset.filledBy.split(" ").includes(form.elements.seat.value);
    box.querySelector("a").hidden = hasHand;
    button.hidden = !hasHand;
    button.classList.toggle("nothing", worth === 0);
    button.querySelector("[data-worth]").textContent = worth ?? "";
  }

  async function askForReading(form) {
    asking.abort();
    asking = new AbortController();
    const { keys, seat, row } = form.elements;
    const codes = keys.value;
    markTyped(keys); // so that news from another phone leaves this turn alone
    const query = new URLSearchParams({ reading: 1, keys: codes, seat: seat.value, row: row?.value ?? "" });
    let reading;
    try {
      const reply = await fetch(`${form.getAttribute("action")}?${query}`, { signal: asking.signal });
      reading = await reply.json();
    } catch (error) {
      if (error.name === "AbortError") return;
      reading = { codes, says: provisionalWords(form, codesIn(form)) ?? "The sum will follow. Carry on." };
    }
    if (keys.value !== codes) return;
    keys.value = reading.codes; // without any taps that came after the turn was over
    readings.set(form, reading);
    drawTurn(form);
  }

  function pressTurnKey({ form, value }) {
    const codes = codesIn(form);
    form.elements.keys.value = (value === "back" ? codes.slice(0, -1) : [...codes, value]).join(" ");
    drawTurn(form);
    if (form.elements.keys.value) askForReading(form);
    else form.elements.keys.replaceWith(form.elements.keys.cloneNode()); // which has never been typed in
  }

  function pressKeypad({ form, dataset: { key } }) {
    if (key === "keys") return showKeypad(form, false);
    const field = form.elements.points;
    // A digit replaces the score that is being corrected, and anything else edits it.
    const isUntouched = field.value === field.defaultValue && !("touched" in field.dataset);
    field.dataset.touched = "";
    if (key === "back") field.value = field.value.slice(0, -1);
    else if (key === "sign") field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
    else if (key === "+") field.value = field.value.replace(/(\d)$/, "$1+");
    else field.value = (isUntouched ? "" : field.value) + key;
    field.scrollLeft = field.scrollWidth;
    markTyped(field);
  }

  function showKeypad(form, isWanted) {
    prefersTyping = isWanted;
    form.querySelector("[data-either]")?.toggleAttribute("data-typing", isWanted);
  }

  // On a wide or long sheet, bring the cell that is being written into its window.
  let centredOn;
  function centreSheet() {
    const sheet = table.querySelector(".score-sheet .scroller");
    const cell = sheet?.querySelector("[aria-current]") ?? sheet?.querySelector(".now");
    const place = cell?.getAttribute("href") ?? cell?.textContent;
    if (!cell || place === centredOn) return;
    centredOn = place;
    const [frame, box] = [sheet.getBoundingClientRect(), cell.getBoundingClientRect()];
    sheet.scrollBy(box.left + box.width / 2 - frame.left - frame.width / 2, box.bottom + 1 - frame.bottom);
  }

  function prepare() {
    // The page has its own keypad, so the phone's need not cover it.
    for (const field of table.querySelectorAll("[data-keyed]")) field.inputMode = "none";
    const form = table.querySelector("[name=keys]")?.form;
    if (form) {
      drawTurn(form);
      if (prefersTyping && !form.elements.keys.value) showKeypad(form, true);
      if (form.elements.keys.value && readings.get(form)?.codes !== form.elements.keys.value) askForReading(form);
    }
    centreSheet();
  }

  // Before anything else sees the click: without this script, a key sends its form.
  document.addEventListener("click", (event) => {
    const key = event.target.closest("#table [name=key]");
    if (!key) return;
    event.preventDefault();
    event.stopPropagation();
    pressTurnKey(key);
  }, { capture: true });
  table.addEventListener("click", ({ target }) => {
    if (target.dataset.key) pressKeypad(target);
  });
  table.addEventListener("focusin", ({ target }) => {
    if (target.id === "points" && !table.querySelector("[data-typing]")) showKeypad(target.form, true);
  });
  // With no signal, a box must not be offered to its player again, unless that entry is undone.
  function markBox(form, { fields, isUndone }) {
    const box = form.querySelector(`[name=box][value="${fields.get("box")}"]`)?.closest("[data-filled-by]");
    if (!box) return;
    const others = box.dataset.filledBy.split(" ").filter((seat) => seat !== fields.get("seat"));
    box.dataset.filledBy = (isUndone ? others : [...others, fields.get("seat")]).join(" ");
  }
  // The entry is on its way and the form has moved on to the next player, or an Undo has moved it back.
  table.addEventListener("tap", ({ target: form, detail }) => {
    markBox(form, detail);
    const { keys, points } = form.elements;
    if (points?.id === "points") {
      delete points.dataset.touched;
      points.setAttribute("aria-label", `Score for ${form.dataset.says}`);
    }
    if (!keys) return;
    keys.value = "";
    readings.delete(form);
    drawTurn(form);
  });
  table.addEventListener("htmx:afterSettle", prepare);
  prepare();
}
