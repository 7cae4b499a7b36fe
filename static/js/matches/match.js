// The table works by plain forms. This adds what they cannot do.

for (const table of document.querySelectorAll("#table")) {
  const announcer = document.getElementById("announcer");

  // Only a handful that the rules allow can be sent.
  const checkHandful = () => {
    const button = table.querySelector("[data-handfuls]");
    if (!button) return;
    const faces = [...table.querySelectorAll("[data-face]:checked")].map((die) => die.dataset.face);
    button.disabled = !button.dataset.handfuls.split(" ").includes(faces.sort().join("-") || "none");
    const isAll = !table.querySelector("[data-face]:not(:checked)");
    if (button.dataset.all) button.textContent = isAll ? button.dataset.all : button.dataset.some;
  };

  const coverCup = () => {
    table.querySelector("[data-secret]")?.remove();
    table.querySelector("[data-cover]")?.removeAttribute("hidden");
  };

  const keepAwake = () => {
    // A refusal, as on low battery, only means that the screen dims as usual.
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };

  table.addEventListener("change", checkHandful);
  table.addEventListener("htmx:afterSettle", ({ detail }) => {
    checkHandful();
    if (document.hidden) coverCup();
    const said = [...table.querySelectorAll("[data-announce]")].map((part) => part.textContent);
    announcer.textContent = said.join(" ").replace(/\s+/g, " ");
    if (detail.isPoll) return;
    const prompt = table.querySelector("[data-prompt]") ?? table.querySelector("#result");
    const needsShowing = detail.requestConfig.verb === "get" || prompt?.id === "result";
    if (document.activeElement === document.body) prompt?.focus({ preventScroll: true });
    if (needsShowing) prompt?.closest(".card").scrollIntoView({ block: "nearest" });
    // A long list of choices may have been scrolled, and the next roll should not be missed.
    const tray = table.querySelector(".tray");
    if (detail.wasTapped && tray?.getBoundingClientRect().top < 0) tray.scrollIntoView();
  });
  // The form has been read by now, so the dice can go even if the move never arrives.
  table.addEventListener("tap", coverCup);

  document.addEventListener("visibilitychange", () => (document.hidden ? coverCup() : keepAwake()));
  window.addEventListener("pagehide", coverCup);

  checkHandful();
  keepAwake();
}

// A reply is patched into the page, so dice and counters that stay must be told to move again.
for (const table of document.querySelectorAll("#table")) {
  const revision = () => table.querySelector(".on-screen")?.dataset.revision;
  let moved = revision();
  table.addEventListener("htmx:afterSettle", () => {
    if (moved === revision()) return;
    moved = revision();
    table.classList.add("is-still");
    table.getBoundingClientRect(); // so that the browser sees them stop
    table.classList.remove("is-still");
  });
}
