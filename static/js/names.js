// After Back, a browser puts back a pasted list but not the ticks that were drawn for it, so the tab
// keeps those. They carry the stamp of their list, and the server ignores them with any other.
const understood = document.getElementById("understood");
const form = understood.closest("form");
let kept = history.state?.answers;

form.addEventListener("change", ({ target }) => {
  if (!target.name.startsWith("names_")) return;
  const answers = [...new FormData(form)].filter(([name]) => name.startsWith("names_"));
  history.replaceState({ ...history.state, answers }, "");
});

understood.addEventListener("htmx:configRequest", ({ detail: { formData, triggeringEvent } }) => {
  if (triggeringEvent.type !== "again") kept = null;
  if (!kept) return;
  for (const name of [...formData.keys()].filter((each) => each.startsWith("names_"))) formData.delete(name);
  for (const pair of [...kept, ["redraw", "1"]]) formData.append(...pair);
});
