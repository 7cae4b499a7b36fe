// The server writes a page's filters into its links (games/catalogue/links.py). This adds each change
// at once, so that a link followed before the server has answered forgets nothing.

function withParameter(href, name, value) {
  const address = new URL(href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  return address.href.slice(address.origin.length).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.id !== "choices" || !target.validity.valid) return;
  const { name } = target;
  const value = new FormData(target.form).getAll(name).join(",");
  for (const link of document.querySelectorAll("a[href^='/']")) link.href = withParameter(link.href, name, value);
  // A filter's own request moves the address on. Other fields make none.
  if (!target.closest("[hx-get]")) history.replaceState(history.state, "", withParameter(location.href, name, value));
});
