// The service worker. It keeps one whole release, so a page never meets another release's wasm.
// scripts/lib/seal.js puts RELEASE (its id) and FILES (each name with its hash) in front of this.

/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of Tefuda, may share the origin.
const PREFIX = `tefuda:${scope}:`;
const CACHE = PREFIX + RELEASE;

/** Fetches past the HTTP cache, and fails unless every file is this release's. */
async function install() {
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { cache: "reload", integrity }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  return (await caches.match(scope + name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page asks for this when the player accepts the new release.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name)) event.respondWith(respond(name, event.request));
});
