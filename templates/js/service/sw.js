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

/**
 * Stores a file unless it is there, and returns it.
 * @param {string} name A cache's. @param {string} path @param {boolean} [renew] Fetches it even so, if the host answers.
 */
async function keep(name, path, renew) {
  const cache = await caches.open(name);
  const find = () => cache.match(scope + path, { ignoreVary: true });
  if (renew || !(await find())) await cache.add(new Request(scope + path, { cache: "no-cache" })).catch(() => {});
  return find();
}

/** Stores a day's data, and its solutions for one kind of puzzle. @param {string} date @param {string} family */
async function keepDay(date, family) {
  /** @returns {Promise<{puzzles: {kind: string, solution_page: string}[], waiting?: object[], note_waits?: boolean}>} */
  const read = async (renew = false) => (await keep(DAYS, `api/${date}.json`, renew))?.json();
  const kept = await read();
  // A later build may have published what the day was waiting for.
  const incomplete = Boolean(kept.waiting || kept.note_waits);
  const { puzzles } = incomplete ? await read(true) : kept;
  await Promise.all(
    puzzles.map(({ kind, solution_page }) => kind === family && keep(CURRENT, solution_page, incomplete)),
  );
}

/** @param {string} date */
async function dropPagesBefore(date) {
  const cache = await caches.open(CURRENT);
  for (const request of await cache.keys())
    if (request.url.startsWith(`${scope}day/`) && request.url < `${scope}day/${date}`) await cache.delete(request);
}

/** @param {{family: string, today: string}} wanted */
function keepForPlay({ family, today }) {
  const days = Array.from({ length: DAYS_KEPT }, (_, i) => keepDay(addDays(today, i), family));
  return Promise.allSettled([keepFamily(family), ...days, dropPagesBefore(addDays(today, -DAYS_KEPT))]);
}

/** A new release takes over only once it holds all that the old one did. */
async function install() {
  for (const family of Object.keys(FAMILIES)) if (await caches.match(marker(family))) await keepFamily(family);
  await worker.skipWaiting();
}

/** The release before this one stays, since tabs that are open still ask for its assets. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PAGES) && name !== CURRENT);
  for (const name of earlier.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

/** What stands in for a page that is neither kept nor to be had. @param {string} path @param {string} search */
async function standIn(path, search) {
  const page = await caches.match(scope + OFFLINE_PAGE, { cacheName: CURRENT, ignoreVary: true });
  if (!page) return;
  // The home page can show any day whose data is kept, or lead to the page that can.
  const [, date, series] = /^day\/([\d-]+)\/(?:([^/]+)\/)?$/.exec(path) ?? [];
  if (date) return Response.redirect(`${scope}?date=${date}${series ? `&series=${series}` : search.replace("?", "&")}`);
  // It keeps the address that was asked for, so that a reload tries again, and so its links must start from the root.
  const html = (await page.text()).replaceAll('="../', () => `="${scope}`);
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Whether the host is in trouble, as opposed to saying that a file is gone. @param {Response} response */
const isOutage = ({ status }) => status >= 500 || status === 408 || status === 429;

/** @param {FetchEvent} event */
async function answer(event) {
  const { origin, pathname, search } = new URL(event.request.url);
  const key = origin + pathname;
  const path = key.slice(scope.length);
  const isAsset = path.startsWith("assets/");
  const cache = await caches.open(path.startsWith("api/") ? DAYS : CURRENT);
  const kept = await (isAsset ? caches : cache).match(key, { ignoreVary: true });
  if (kept && isAsset) return kept;
  const fresh = fetch(event.request)
    .catch(() => Response.error())
    .then(async (response) => {
      if (response.status === 200) event.waitUntil(cache.put(key, response.clone()).catch(() => {}));
      if (response.type !== "error" && !isOutage(response)) return response;
      return kept ?? (event.request.mode === "navigate" ? await standIn(path, search) : undefined) ?? response;
    });
  return kept ? Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, kept))]) : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepForPlay(event.data)));
worker.addEventListener("fetch", (event) => {
  // With storage blocked the cache cannot open, and the network must still work.
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event).catch(() => fetch(event.request)));
  }
});
