// Serves one whole version of the site from a cache.

// build.sh fills in these two.
const VERSION = "@version";
const FILES = "@files".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of Labcade may share this origin.
const PREFIX = `${worker.registration.scope} `;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + VERSION) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const file = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const cached = await caches.match(file, { cacheName: PREFIX + VERSION, ignoreVary: true });
  // Some hosts redirect index.html, and a page may not be opened from a redirected response.
  return cached ? new Response(cached.body, cached) : fetch(request);
}
