// A button with data-copy copies the link that has that id.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const link = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(link.textContent);
    button.textContent = "Copied";
  } catch {
    // There is no clipboard over plain HTTP, as on a home network.
    getSelection().selectAllChildren(link);
    button.textContent = document.execCommand("copy") ? "Copied" : "Now copy the selected link";
  }
});
