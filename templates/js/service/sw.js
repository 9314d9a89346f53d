// The service worker. Pages and days come from the network when there is one, so
// a reload always gets the latest site; assets, named by hash, from the cache.
// It leaves every other address alone: the publisher's own files, and whatever is hosted beside the site.
import { addDays } from "../shell/dates.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGES = `${scope} pages `;
const CURRENT = PAGES + RELEASE;
const DAYS = `${scope} days`;
const DAYS_KEPT = 8;
const SLOW_NETWORK_MS = 4000;

const OWN = new Set(OWN_PATHS);
const DAY_FILE = /^api\/(\d{4}-\d\d-\d\d)\.json$/;
const DATED_PAGE = /^(day\/\d{4}-\d\d-\d\d\/([^/]+\/)*|archive\/\d{4}-\d\d\/)$/;
/** An earlier release's asset looks like this, but so may a publisher's file. */
const LOOKS_HASHED = /^assets\/.+-([0-9a-f]{10}|[A-Z2-7]{8})\.\w+$/;

/** @param {string} path */
const isAsset = (path) => OWN.has(path) && LOOKS_HASHED.test(path);

/** @param {string} family */
const marker = (family) => `${scope}kept/${family}`;

/** Stores all that one kind of puzzle needs, or nothing. @param {string} family */
async function keepFamily(family) {
  const cache = await caches.open(CURRENT);
  if (await cache.match(marker(family))) return;
  await cache.addAll(
    FAMILIES[family].map((path) => new Request(scope + path, { cache: isAsset(path) ? "default" : "no-cache" })),
  );
  await cache.put(marker(family), new Response());
}

/** Stores a file unless it is there, and returns it. @param {string} name A cache's. @param {string} path */
async function keep(name, path) {
  const cache = await caches.open(name);
  const find = () => cache.match(scope + path, { ignoreVary: true });
  if (!(await find())) await cache.add(new Request(scope + path, { cache: "no-cache" })).catch(() => {});
  return find();
}

/** Stores a day's data, and its solutions for one kind of puzzle. @param {string} date @param {string} family */
async function keepDay(date, family) {
  /** @type {{puzzles: {kind: string, solution_page: string}[]}} */
  const { puzzles } = (await (await keep(DAYS, `api/${date}.json`))?.json()) ?? { puzzles: [] };
  await Promise.all(puzzles.map(({ kind, solution_page }) => kind === family && keep(CURRENT, solution_page)));
}

/** Takes the host's word on a day. If the day has changed, so have its pages. @param {string} date @param {Response} response */
async function storeDay(date, response) {
  const [days, pages] = await Promise.all([caches.open(DAYS), caches.open(CURRENT)]);
  const key = `${scope}api/${date}.json`;
  if (response.status === 404) await days.delete(key, { ignoreVary: true });
  if (response.status !== 200) return;
  const before = await (await days.match(key, { ignoreVary: true }))?.text();
  // A network that wants a login answers with a page of its own, on which this fails.
  const text = await response.clone().text();
  if (before === text || JSON.parse(text).date !== date) return;
  await days.put(key, response);
  if (before === undefined) return;
  for (const request of await pages.keys()) {
    if (!request.url.startsWith(`${scope}day/${date}/`)) continue;
    await pages.delete(request);
    await keep(CURRENT, request.url.slice(scope.length));
  }
}

/** The editor may have changed a coming day since it was stored. */
async function renewDays() {
  const stored = (await (await caches.open(DAYS)).keys()).map(({ url }) => url).sort();
  const renew = async (/** @type {string} */ url) => {
    const [, date] = DAY_FILE.exec(url.slice(scope.length)) ?? [];
    await storeDay(date, await fetch(url, { cache: "no-cache" }));
  };
  await Promise.allSettled(stored.slice(-DAYS_KEPT).map(renew));
}

/** The renewal that the latest visit began. */
let renewal = Promise.resolve();

/** @param {string} date */
async function dropPagesBefore(date) {
  const cache = await caches.open(CURRENT);
  for (const request of await cache.keys())
    if (request.url.startsWith(`${scope}day/`) && request.url < `${scope}day/${date}`) await cache.delete(request);
}

/** @param {{family: string, today: string}} wanted */
async function keepForPlay({ family, today }) {
  await renewal;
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

/** Tells the page that a day may be out of date. @param {Response | undefined} kept */
function markedAsKept(kept) {
  return kept && new Response(kept.body, { headers: { "Content-Type": "application/json", "Offline-Copy": "1" } });
}

/** @param {FetchEvent} event @param {string} path @param {string} search */
async function answer(event, path, search) {
  const key = scope + path;
  const [, date] = DAY_FILE.exec(path) ?? [];
  const isVisit = event.request.mode === "navigate";
  const cache = await caches.open(date ? DAYS : CURRENT);
  const found = await (isAsset(path) ? caches : cache).match(key, { ignoreVary: true });
  if (found && isAsset(path)) return found;
  const kept = date ? markedAsKept(found) : found;
  const fresh = fetch(event.request)
    .catch(() => Response.error())
    .then(async (response) => {
      if (response.type === "error" || isOutage(response))
        return kept ?? (isVisit ? await standIn(path, search) : undefined) ?? response;
      if (date) event.waitUntil(storeDay(date, response.clone()).catch(() => {}));
      else if (response.status === 200) event.waitUntil(cache.put(key, response.clone()).catch(() => {}));
      if (isVisit) {
        renewal = renewDays();
        event.waitUntil(renewal);
      }
      return response;
    });
  event.waitUntil(fresh); // a slow answer is still stored
  return kept ? Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, kept))]) : fresh;
}

/** A tab of an earlier release still asks for assets that the host has dropped. @param {Request} request */
async function earlierAsset(request) {
  const response = await fetch(request).catch(() => Response.error());
  return response.ok ? response : ((await caches.match(request.url, { ignoreVary: true })) ?? response);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepForPlay(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length);
  // With storage blocked the cache cannot open, and the network must still work.
  const respond = (/** @type {Promise<Response>} */ found) => event.respondWith(found.catch(() => fetch(request)));
  if (OWN.has(path) || DAY_FILE.test(path) || DATED_PAGE.test(path)) respond(answer(event, path, search));
  else if (LOOKS_HASHED.test(path)) respond(earlierAsset(request));
});
