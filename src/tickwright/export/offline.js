// An export's service worker, which lets it open with no network. `export` puts FILES and EDITION before this.

/** @type {any} */
const worker = self;
// Other exports may share the origin, and so its caches.
const PREFIX = `tickwright ${worker.registration.scope} `;
const CACHE = PREFIX + worker.EDITION;

worker.addEventListener("install", (/** @type {any} */ event) => {
  // A page has no hash in its name, so the browser's own cache may hold an older one.
  const wanted = worker.FILES.map(
    (/** @type {string} */ name) =>
      new Request(name, { cache: name.endsWith(".html") ? "reload" : "default" }),
  );
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(wanted))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderEditions()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope))
    event.respondWith(request.mode === "navigate" ? newestPage(request) : keptFile(request));
});

async function dropOlderEditions() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch (problem) {
    const address = new URL(request.url).pathname.replace(/\/$/, "/index.html");
    return (await caches.match(address, { cacheName: CACHE })) ?? Promise.reject(problem);
  }
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
