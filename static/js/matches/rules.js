// Opens the rules over the game. Without a script, links to #rules do the same.

for (const rules of document.querySelectorAll("dialog#rules")) {
  document.querySelector("[data-opens-rules]").addEventListener("click", () => rules.showModal());
  rules.addEventListener("click", (event) => {
    const { target, clientX, clientY } = event;
    const { left, right, top, bottom } = rules.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (!target.matches("[data-closes-rules]") && !(target === rules && isOutside)) return;
    event.preventDefault();
    rules.close();
  });
}
