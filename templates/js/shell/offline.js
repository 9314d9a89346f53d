import { today } from "./dates.js";
import { siteUrl } from "./dom.js";

/**
 * Has the service worker keep one kind's pages and the coming days. Only game
 * pages call it, so that reading an article never fetches a WASM module.
 * @param {string} kind
 */
export async function keepOffline(kind) {
  try {
    const { serviceWorker } = navigator;
    const ask = async () => (await serviceWorker.ready).active?.postMessage({ family: kind, today: today() });
    serviceWorker.addEventListener("controllerchange", ask); // a new release keeps its own copy
    await serviceWorker.register(siteUrl("sw.js"));
    await ask();
  } catch {
    // Plain http and private windows have no service worker; the site works online.
  }
}
