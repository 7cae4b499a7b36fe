// The server writes a page's filters into its links (games/catalogue/links.py). This adds each change
// at once, so that a link followed before the server has answered forgets nothing.

function withParameter(href, name, value) {
  const address = new URL(href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  return address.href.slice(address.origin.length).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

{
  const unsent = new Map(); // changes that no reply on its way can know of
  const writeIntoLinks = () => {
    for (const [name, value] of unsent) {
      for (const link of document.querySelectorAll("a[href^='/']")) link.href = withParameter(link.href, name, value);
    }
  };

  document.addEventListener("input", ({ target }) => {
    if (target.form?.id !== "choices" || target.name === "tick" || !target.validity.valid) return;
    const { name } = target;
    const value = new FormData(target.form).getAll(name).join(",");
    unsent.set(name, value);
    writeIntoLinks();
    // A filter's own request moves the address on. Other fields make none.
    if (!target.closest("[hx-get]")) history.replaceState(history.state, "", withParameter(location.href, name, value));
  });
  document.addEventListener("htmx:beforeRequest", ({ target }) => {
    if (target.closest("[hx-include]")) unsent.clear();
  });
  document.addEventListener("htmx:afterSwap", writeIntoLinks);
}
