// Keeps the print selection's cookie, tick boxes and count in step. See games/views/selection.py.
{
  const THIRTY_DAYS = 30 * 24 * 60 * 60;

  const read = () => (document.cookie.match(/(?:^|; )selection=([\w.-]*)/)?.[1] ?? "").split(".").filter(Boolean);

  const show = () => {
    const slugs = read();
    for (const box of document.querySelectorAll("input[name=tick]")) box.checked = slugs.includes(box.value);
    document.getElementById("selection").dataset.ticked = slugs.length;
    document.getElementById("selection-count").textContent = `${slugs.length} game${slugs.length === 1 ? "" : "s"}`;
  };

  document.addEventListener("change", ({ target }) => {
    if (target.name !== "tick") return;
    const slugs = read().filter((slug) => slug !== target.value);
    if (target.checked) slugs.push(target.value);
    document.cookie = `selection=${slugs.join(".")}; path=/; max-age=${THIRTY_DAYS}; samesite=lax`;
    show();
  });
  document.addEventListener("htmx:afterSwap", show);
  window.addEventListener("pageshow", show);
}
