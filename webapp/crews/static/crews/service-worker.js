// Keeps a copy of the work order pages and of the files that they use, for when the network fails.
// It never touches the outbox, which is in IndexedDB and is sent by the pages.
const CACHE_NAME = "roadmend-orders";
const ORDERS_PATH = "/orders/";
const PAGE_PATTERN = /^\/orders\/(\d+\/)?$/;
const RESOURCE_PATTERN = /^\/(static\/|api\/v1\/(tasks|crew-entries)\/\d+\/(picture|photo)\/$)/;
const SESSION_PATTERN = /^\/sign-(in|out)\/$/;
const NETWORK_TIMEOUT_MS = 5000;
const OFFLINE_DURATION_MS = 15_000;
const MAX_AGE_MS = 30 * 24 * 3600 * 1000;

/** After a timeout, a page's files come from the cache without a timeout of their own. */
let offlineUntil = 0;

async function saveResource(cache, path) {
  if (await cache.match(path)) return;
  const response = await fetch(path);
  if (response.ok) await putResponse(cache, path, response);
}

/** Store `response` without `Vary`, so that it matches by `path` alone. */
function putResponse(cache, path, response, body = response.body) {
  const headers = new Headers(response.headers);
  for (const name of ["Vary", "Content-Length", "Content-Encoding"]) headers.delete(name);
  return cache.put(path, new Response(body, { headers }));
}

/** Save the page in `response` and its files, or delete it if the user may no longer see it. */
async function savePage(cache, path, response) {
  if (response.redirected || response.type === "opaqueredirect") return caches.delete(CACHE_NAME);
  if ([403, 404].includes(response.status)) return cache.delete(path);
  if (!response.ok) throw new Error(`${path} answered with status ${response.status}.`);
  const html = await response.text();
  await putResponse(cache, path, response, html.replace(/(id="saved-copy") hidden/, "$1"));
  const linkedPaths = [...html.matchAll(/ (?:src|href)="([^"]+)"/g)].map((match) => match[1]);
  for (const linkedPath of new Set(linkedPaths))
    if (RESOURCE_PATTERN.test(linkedPath)) await saveResource(cache, linkedPath);
}

async function savePages(paths) {
  const cache = await caches.open(CACHE_NAME);
  for (const request of await cache.keys()) {
    const savedAt = Date.parse((await cache.match(request))?.headers.get("Date"));
    if (Date.now() - savedAt > MAX_AGE_MS) await cache.delete(request);
  }
  for (const path of paths.filter((path) => PAGE_PATTERN.test(path)))
    await savePage(cache, path, await fetch(path));
}

/** Resolve to the network's response, or to `fallback` if that fails or is slow. */
async function raceNetwork(responsePromise, fallback) {
  if (!fallback) return responsePromise;
  const timeoutPromise = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([responsePromise.catch(() => null), timeoutPromise]);
  const isAvailable = response && response.status < 500;
  offlineUntil = isAvailable ? 0 : Date.now() + OFFLINE_DURATION_MS;
  return isAvailable ? response : fallback;
}

async function loadPage(event, path) {
  // Opened before the request, so that a response that arrives after sign-out is not kept.
  const cache = await caches.open(CACHE_NAME);
  const responsePromise = fetch(event.request).then((response) => {
    event.waitUntil(savePage(cache, path, response.clone()).catch(console.warn));
    return response;
  });
  event.waitUntil(responsePromise.catch(() => {}));
  // The outbox fetches a page to see the server's current state, so it gets no copy.
  return raceNetwork(responsePromise, event.request.mode === "navigate" && (await cache.match(path)));
}

async function loadResource(event, path) {
  const cache = await caches.open(CACHE_NAME);
  const copy = await cache.match(path);
  if (copy && Date.now() < offlineUntil) return copy;
  const response = await raceNetwork(fetch(event.request), copy);
  if (copy && response !== copy && response.status === 200)
    event.waitUntil(putResponse(cache, path, response.clone()));
  return response;
}

async function loadHomePage(request) {
  const copy = await caches.match(ORDERS_PATH);
  return raceNetwork(fetch(request), copy && Response.redirect(ORDERS_PATH));
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const savePromise = savePages(event.data).then(
    () => true,
    () => false,
  );
  event.waitUntil(savePromise.then((isSaved) => event.ports[0].postMessage(isSaved)));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname: path, search } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.method === "POST" && SESSION_PATTERN.test(path))
    event.waitUntil(caches.delete(CACHE_NAME));
  if (request.method !== "GET" || search) return;
  if (PAGE_PATTERN.test(path)) event.respondWith(loadPage(event, path));
  else if (RESOURCE_PATTERN.test(path)) event.respondWith(loadResource(event, path));
  else if (path === "/") event.respondWith(loadHomePage(request));
});
