// Keeps one thing, the pocket edition, and shows it in place of a page that cannot be reached.
// Nothing else is ever stored, so no private page or cup can be.
const CACHE = "pocket-{{ version }}";
const POCKET = "{% url 'pocket' %}";

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(POCKET)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const forgetOlder = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(forgetOlder).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isDownload = /\.\w+$|\/save\/$/.test(new URL(request.url).pathname);
  if (request.mode !== "navigate" || request.method !== "GET" || isDownload) return;
  const pocket = async () => (await caches.match(POCKET, { ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(request).catch(pocket));
});
