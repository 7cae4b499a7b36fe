// Where the pocket edition was opened: as a file, on the site, or in place of a page that is out of reach.
const isOnSite = location.protocol.startsWith("http");
const standsIn = isOnSite && !location.pathname.endsWith("/pocket/") && Boolean(navigator.serviceWorker?.controller);

if (standsIn) {
  byId("no-signal").hidden = false;
  byId("no-signal").querySelector("a").addEventListener("click", () => location.reload());
} else if (isOnSite) {
  byId("take-away").hidden = false;
  byId("save").href = location.pathname;
  document.querySelector(".brand").href = "/";
}

// Someone in the middle of a game must not think that it is lost. js/taps/queue.js names the taps.
if (standsIn && /^\/(matches|nights)\/(?!new\/)/.test(location.pathname)) {
  const waiting = Object.keys(localStorage).filter((name) => name.startsWith(`tap ${location.pathname}`)).length;
  const counted = waiting === 1 ? "1 tap is" : `${waiting} taps are`;
  const kept = waiting ? `${counted} kept on this phone, to be sent then.` : "";
  byId("game-waits").textContent = `Your game will open again when there is a signal. ${kept}`;
  // Only the server's answer tells that it is back: the "online" event can come too soon, or never.
  const RETRY = 3000; // milliseconds
  const comeBack = () => fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout(RETRY) })
    .then(({ status }) => status < 500, () => false)
    .then((isBack) => (isBack ? location.reload() : setTimeout(comeBack, RETRY)));
  setTimeout(comeBack, RETRY);
}
