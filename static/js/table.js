// The table works by plain forms. This adds what they cannot do.

for (const table of document.querySelectorAll("#table")) {
  const DOUBLE_TAP_MS = 300;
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

  const prepare = () => {
    checkHandful();
  };

  // The reply to a first tap can arrive before the second, which would then land on a new button.
  let lastTap = -Infinity;
  let isTouch = false;
  const dropSecondTap = (event) => {
    if (!event.detail || !event.target.closest("[type=submit]")) return;
    if (event.timeStamp - lastTap < DOUBLE_TAP_MS && (isTouch || event.detail > 1)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = event.timeStamp;
    }
  };

  const coverCup = () => {
    table.querySelector("[data-secret]")?.remove();
    table.querySelector("[data-cover]")?.removeAttribute("hidden");
  };

  const offerToResend = ({ detail: { requestConfig: request } }) => {
    const notice = document.createElement("p");
    const again = document.createElement("button");
    notice.className = "notice warning unsent";
    notice.textContent = "That was not sent, as Game Night can't be reached. Nothing is lost. ";
    again.className = "button";
    again.textContent = "Send it again";
    again.addEventListener("click", () => {
      htmx.ajax(request.verb, request.path, { source: table, target: table, values: request.formData });
    });
    notice.append(again);
    document.getElementById("problem").replaceChildren(notice);
  };

  const keepAwake = () => {
    // A refusal, as on low battery, only means that the screen dims as usual.
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };

  table.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  table.addEventListener("click", dropSecondTap, { capture: true });
  table.addEventListener("change", checkHandful);
  table.addEventListener("htmx:afterSettle", ({ detail }) => {
    prepare();
    if (document.hidden) coverCup();
    const said = [...table.querySelectorAll("[data-announce]")].map((part) => part.textContent);
    announcer.textContent = said.join(" ").replace(/\s+/g, " ");
    const prompt = table.querySelector("[data-prompt]") ?? table.querySelector("#result");
    const needsShowing = detail.requestConfig.verb === "get" || prompt?.id === "result";
    if (document.activeElement === document.body) prompt?.focus({ preventScroll: true });
    if (needsShowing) prompt?.closest(".card").scrollIntoView({ block: "nearest" });
    // A long list of choices may have been scrolled, and the next roll should not be missed.
    const tray = table.querySelector(".tray");
    const wasTapped = detail.requestConfig.triggeringEvent?.type === "submit";
    if (wasTapped && tray?.getBoundingClientRect().top < 0) tray.scrollIntoView();
    table.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  });
  // The form has been read by now, so the dice can go even if the move never arrives.
  table.addEventListener("htmx:beforeSend", () => setTimeout(coverCup));

  document.addEventListener("htmx:sendError", offerToResend);
  document.addEventListener("htmx:timeout", offerToResend);
  document.addEventListener("htmx:responseError", (event) => {
    if ([502, 504].includes(event.detail.xhr.status)) offerToResend(event);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? coverCup() : keepAwake()));
  window.addEventListener("pagehide", coverCup);
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) htmx.ajax("get", location.pathname, { source: table, target: table });
  });

  prepare();
  keepAwake();
}
