// The service worker. Pages and days come from the network when there is one, so
// a reload always gets the latest site; assets, named by hash, from the cache.
import { addDays } from "../shell/dates.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGES = `${scope} pages `;
const CURRENT = PAGES + RELEASE;
const DAYS = `${scope} days`;
const DAYS_KEPT = 8;
const SLOW_NETWORK_MS = 4000;

/** @param {string} family */
const marker = (family) => `${scope}kept/${family}`;

/** Stores all that one kind of puzzle needs, or nothing. @param {string} family */
async function keepFamily(family) {
  const cache = await caches.open(CURRENT);
  if (await cache.match(marker(family))) return;
  const isAsset = (/** @type {string} */ path) => path.startsWith("assets/");
  await cache.addAll(
    FAMILIES[family].map((path) => new Request(scope + path, { cache: isAsset(path) ? "default" : "no-cache" })),
  );
  await cache.put(marker(family), new Response());
}

/** @param {string} today */
async function keepDays(today) {
  const cache = await caches.open(DAYS);
  const urls = Array.from({ length: DAYS_KEPT }, (_, i) => `${scope}api/${addDays(today, i)}.json`);
  await Promise.allSettled(
    urls.map(async (url) => (await cache.match(url)) ?? cache.add(new Request(url, { cache: "no-cache" }))),
  );
}

/** Fetches again the days that release 1 kept, which lack the list of puzzles. */
async function renewDays() {
  const cache = await caches.open(DAYS);
  const renew = async (/** @type {Request} */ { url }) => {
    const kept = await (await cache.match(url, { ignoreVary: true }))?.json().catch(() => {});
    if (kept?.puzzles) return;
    const fresh = await fetch(url, { cache: "no-cache" });
    await (fresh.ok ? cache.put(url, fresh) : cache.delete(url, { ignoreVary: true }));
  };
  await Promise.all((await cache.keys()).map(renew));
}

/** A new release takes over only once it holds all that the old one did. */
async function install() {
  for (const family of Object.keys(FAMILIES)) if (await caches.match(marker(family))) await keepFamily(family);
  await renewDays();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PAGES) && name !== CURRENT) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} path @param {string} search */
function withoutNetwork(path, search) {
  // The home page can show any day whose data is kept, or lead to the page that can.
  const [, date, series] = /^day\/([\d-]+)\/(?:([^/]+)\/)?$/.exec(path) ?? [];
  if (!date) return new Response(OFFLINE_TEXT, { status: 503 });
  return Response.redirect(`${scope}?date=${date}${series ? `&series=${series}` : search.replace("?", "&")}`);
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { origin, pathname, search } = new URL(event.request.url);
  const key = origin + pathname;
  const path = key.slice(scope.length);
  const cache = await caches.open(path.startsWith("api/") ? DAYS : CURRENT);
  const kept = await cache.match(key, { ignoreVary: true });
  if (kept && path.startsWith("assets/")) return kept;
  const fresh = fetch(event.request).then((response) => {
    if (response.status === 200) event.waitUntil(cache.put(key, response.clone()).catch(() => {}));
    return response;
  });
  if (!kept)
    return fresh.catch(() => (event.request.mode === "navigate" ? withoutNetwork(path, search) : Response.error()));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled([keepFamily(event.data.family), keepDays(event.data.today)])),
);
worker.addEventListener("fetch", (event) => {
  // With storage blocked the cache cannot open, and the network must still work.
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event).catch(() => fetch(event.request)));
  }
});
