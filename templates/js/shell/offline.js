import { today } from "./dates.js";
import { siteUrl } from "./dom.js";

/**
 * Has the service worker keep one kind's pages and the coming days. Only game
 * pages call it, so that reading an article never fetches a WASM module.
 * @param {string} kind
 */
export async function keepOffline(kind) {
  try {
    await navigator.serviceWorker.register(siteUrl("sw.js"));
    (await navigator.serviceWorker.ready).active?.postMessage({ family: kind, today: today() });
  } catch {
    // Plain http and private windows have no service worker; the site works online.
  }
}
