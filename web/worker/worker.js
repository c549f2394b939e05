// The service worker, which lets the game start with no network.
//
// Two versions cannot be mixed, because the page names every other file by a hash of its contents.
// The page itself comes from the network if that answers soon, so an update is seen at once. A page
// is stored only together with all that it needs to start.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
// Other games, and other copies of this one, may share the origin.
const CACHE = `coindash ${worker.registration.scope}`;
const PATIENCE_MS = 3000;

/** @param {string} name */
const urlOf = (name) => new URL(name, worker.registration.scope).href;
const PAGE = urlOf(`index.html?${OFFLINE.pageIntegrity}`);
const KNOWN = [PAGE, ...OFFLINE.atOnce.map(urlOf), ...OFFLINE.whenUsed.map(urlOf)];

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(OFFLINE.atOnce.map(urlOf));
  // The integrity check fails the install if the host has moved on to another version meanwhile.
  const page = await fetch(urlOf('./'), { cache: 'no-cache', integrity: OFFLINE.pageIntegrity });
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys())
    if (!KNOWN.includes(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answerPage(request) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const soon = await Promise.race([
    fresh.catch(() => null),
    /** @type {Promise<null>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null))),
  ]);
  return soon?.ok ? soon : ((await caches.match(PAGE, { cacheName: CACHE })) ?? fresh);
}

/** @param {FetchEvent} event */
async function answerFile(event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request.url);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request.url, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '');
  const isPage = url === urlOf('./') || url === urlOf('index.html');
  if (isPage) event.respondWith(answerPage(event.request));
  else if (KNOWN.includes(url)) event.respondWith(answerFile(event));
});
