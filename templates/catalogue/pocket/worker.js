// Keeps one thing, the pocket edition, and shows it in place of a page that cannot be reached.
// Nothing else is ever stored, so no private page or cup can be.
const CACHE = "pocket-{{ version }}";
const POCKET = "{% url 'pocket' %}";
const PATIENCE_MS = 12000;

// Our own pages vary by this header, and a proxy's error pages do not.
const isProxysError = (reply) => reply.status > 500 && !reply.headers.get("Vary")?.includes("HX-Request");

const keepPocket = () => caches.open(CACHE).then((cache) => cache.add(POCKET));

async function pageOrPocket(event) {
  const { request } = event;
  const pocket = await caches.match(POCKET, { cacheName: CACHE, ignoreVary: true });
  if (!pocket) {
    // A browser that is short of room drops the copy, and keeps this worker.
    const page = fetch(request);
    event.waitUntil(page.then(keepPocket).catch(() => {}));
    return page;
  }
  const page = fetch(request).then((reply) => (isProxysError(reply) ? pocket : reply), () => pocket);
  const givenUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, pocket));
  return Promise.race([page, givenUp]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepPocket().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const isOlder = (name) => name.startsWith("pocket-") && name !== CACHE;
  const forgetOlder = (names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(forgetOlder).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isDownload = /\.\w+$|\/save\/$/.test(new URL(request.url).pathname);
  if (request.mode !== "navigate" || request.method !== "GET" || isDownload) return;
  event.respondWith(pageOrPocket(event));
});
