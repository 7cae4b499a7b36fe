// Keeps the print selection's cookie, tick boxes and count in step. See games/views/selection.py.
{
  const THIRTY_DAYS = 30 * 24 * 60 * 60;

  const read = () => (document.cookie.match(/(?:^|; )selection=([\w.:-]*)/)?.[1] ?? "").split(".").filter(Boolean);

  const show = () => {
    const keys = read();
    for (const box of document.querySelectorAll("input[name=tick]")) box.checked = keys.includes(box.value);
    document.getElementById("selection").dataset.ticked = keys.length;
    document.getElementById("selection-count").textContent = `${keys.length} game${keys.length === 1 ? "" : "s"}`;
  };

  document.addEventListener("change", ({ target }) => {
    if (target.name !== "tick") return;
    const keys = read().filter((key) => key !== target.value);
    if (target.checked) keys.push(target.value);
    document.cookie = `selection=${keys.join(".")}; path=/; max-age=${THIRTY_DAYS}; samesite=lax`;
    show();
  });
  document.addEventListener("htmx:afterSwap", show);
  window.addEventListener("pageshow", show);
}
