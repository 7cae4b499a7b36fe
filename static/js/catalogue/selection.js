// Keeps the ticked games' cookie, boxes, list and count in step, in every tab.
// See games/views/catalogue/selection.py.
{
  const THIRTY_DAYS = 30 * 24 * 60 * 60;
  const bar = document.getElementById("selection");
  const tray = bar.querySelector("details");
  const list = document.getElementById("ticked-list");
  const shortcut = document.querySelector(".to-ticks").cloneNode(true);
  const otherTabs = new BroadcastChannel("selection");
  const titles = JSON.parse(list.dataset.titles);

  const boxesIn = (parent) => [...parent.querySelectorAll("input[name=tick]")];
  const read = () => (document.cookie.match(/(?:^|; )selection=([\w.:-]*)/)?.[1] ?? "").split(".").filter(Boolean);

  const rowFor = (key) => {
    const row = document.getElementById("ticked-row").content.firstElementChild.cloneNode(true);
    row.querySelector("input").value = key;
    row.querySelector("span").textContent = titles[key] ?? key;
    return row;
  };

  const show = () => {
    const keys = read();
    for (const box of boxesIn(document)) titles[box.value] ??= box.dataset.title;

    // While the list is open, an unticked game stays in it: nothing moves, and a slip can be undone.
    if (!tray.open) list.replaceChildren();
    const listed = boxesIn(list).map((box) => box.value);
    list.append(...keys.filter((key) => !listed.includes(key)).map(rowFor));

    for (const box of boxesIn(document)) box.checked = keys.includes(box.value);
    document.getElementById("selection-count").textContent = `${keys.length} game${keys.length === 1 ? "" : "s"}`;
  };

  const write = (keys) => {
    document.cookie = `selection=${keys.join(".")}; path=/; max-age=${THIRTY_DAYS}; samesite=lax`;
    show();
    otherTabs.postMessage(titles);
  };

  document.addEventListener("change", ({ target }) => {
    if (target.name !== "tick") return;
    const others = read().filter((key) => key !== target.value);
    write(target.checked ? [...others, target.value] : others);
    // From a box far down the page, the next press of Tab offers the bar.
    if (!bar.contains(target)) target.closest("label").after(shortcut);
  });
  document.getElementById("clear-ticks").addEventListener("click", () => write([]));
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !tray.open) return;
    tray.open = false;
    tray.querySelector("summary").focus();
  });
  otherTabs.addEventListener("message", ({ data }) => {
    Object.assign(titles, data);
    show();
  });
  tray.addEventListener("toggle", show);
  document.addEventListener("htmx:afterSwap", show);
  document.addEventListener("visibilitychange", show);
  window.addEventListener("pageshow", show);
  show();
  otherTabs.postMessage(titles);
}
