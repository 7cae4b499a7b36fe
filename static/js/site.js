// What every page shares: it tells the styles that scripts run, keeps still under a finger, and
// reports lost requests.
document.documentElement.classList.add("scripted");

// A group dates its games by the time zone of the browser that it is first used in.
document.addEventListener("submit", ({ target }) => {
  const field = target.querySelector("[type=hidden][name=time_zone]");
  if (field) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone.replace("Etc/Unknown", "");
}, true);

// A reply that lands while a button is held would move or replace it, and the click would be lost.
{
  let isPressed = false;
  const waiting = [];

  const release = () => setTimeout(() => {
    isPressed = false;
    for (const land of waiting.splice(0)) land();
  });

  document.addEventListener("pointerdown", ({ button, target }) => {
    // An open menu swallows the pointer's release.
    isPressed = button === 0 && !target.closest("select");
  }, true);
  for (const name of ["pointerup", "pointercancel", "contextmenu"]) document.addEventListener(name, release, true);

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    const { onload, onabort } = xhr;
    // The click may have started a request that replaces this one.
    const land = () => (xhr.readyState === XMLHttpRequest.DONE ? onload : onabort).call(xhr);
    xhr.onload = () => (isPressed ? waiting.push(land) : land());
  });
}

{
  const RETRY_AFTER = 3000;
  const problem = document.getElementById("problem");
  let retry;

  const reportUnreachable = ({ elt, path, target }) => {
    const retries = elt.closest("[data-retries]");
    const isPreview = elt.matches("[data-preview]");
    const notice = document.createElement("p");
    notice.className = "notice warning";
    notice.textContent = retries || isPreview
      ? "Game Night can't be reached. Trying again…"
      : "Game Night can't be reached. Check the connection, then try again.";
    if (problem.textContent !== notice.textContent) problem.replaceChildren(notice);
    if (retries) retry = setTimeout(() => htmx.ajax("GET", path, { source: elt, target }), RETRY_AFTER);
    // A page can have several previews, and a request for one does not stand for another.
    if (isPreview) setTimeout(() => htmx.trigger(elt, "again"), RETRY_AFTER);
  };

  // Our own pages vary by this header, and a proxy's error pages do not.
  const isOurs = (xhr) => (xhr.getResponseHeader("Vary") ?? "").includes("HX-Request");

  document.addEventListener("htmx:beforeRequest", () => clearTimeout(retry));
  document.addEventListener("htmx:sendError", ({ detail }) => reportUnreachable(detail.requestConfig));
  document.addEventListener("htmx:timeout", ({ detail }) => reportUnreachable(detail.requestConfig));
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (!detail.isError) {
      problem.replaceChildren();
    } else if (!isOurs(detail.xhr)) {
      detail.shouldSwap = false;
      reportUnreachable(detail.requestConfig);
    }
  });
}

// Any page sends, and lists, the scores that are waiting on this phone. Most never have any.
{
  const { tapsScript, tapsStyles } = document.currentScript.dataset;

  const sendWaitingTaps = async () => {
    try {
      if (document.hidden || !Object.keys(localStorage).some((name) => name.startsWith("tap "))) return;
      if (!document.querySelector(`link[href="${tapsStyles}"]`)) {
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: tapsStyles }));
      }
      (await import(tapsScript)).sendTheRest();
    } catch {
      // Storage is forbidden, or the signal has gone again. The next page tries afresh.
    }
  };
  addEventListener("pageshow", sendWaitingTaps);
  document.addEventListener("visibilitychange", sendWaitingTaps);
}
