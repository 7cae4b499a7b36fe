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

// Someone in the middle of a game must not think that it is lost. js/taps/queue.js stores the taps.
const isInAGame = /^\/(matches|nights)\/(?!new\/)/.test(location.pathname);
if (standsIn) {
  const taps = Object.keys(localStorage).filter((name) => name.startsWith("tap ")).map((name) => JSON.parse(localStorage[name]));
  const waiting = taps.sort((one, other) => one.madeAt - other.madeAt).filter((tap) => !tap.body.includes("&undoes=")).map((tap) => tap.says);
  const counted = waiting.length === 1 ? "1 tap is" : `${waiting.length} taps are`;
  const kept = waiting.length ? `${counted} kept on this phone, to be sent then: ${waiting.join("; ")}.` : "";
  if (isInAGame || kept) byId("game-waits").textContent = `Your game will open again when there is a signal. ${kept}`;

  // Whoever has started to use this page is told, and not taken away from it.
  let isInUse = false;
  addEventListener("click", () => (isInUse = !isInAGame));
  const onReturn = () => (isInUse ? (byId("game-waits").textContent = "It is back now.") : location.reload());
  // Only the server's answer tells that it is back: the "online" event can come too soon, or never.
  const RETRY = 3000; // milliseconds
  const comeBack = () => fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout(RETRY) })
    .then(({ status }) => status < 500, () => false)
    .then((isBack) => (isBack ? onReturn() : setTimeout(comeBack, RETRY)));
  setTimeout(comeBack, RETRY);
}
