// localStorage, for this site alone, that never throws. What the browser refuses
// to hold is kept in memory, so that play goes on.
import { siteRoot } from "./dom.js";

// Two sites can share an origin, as on github.io.
const PREFIX = `threebythree:${siteRoot.pathname}:`;

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} Whether it will outlive the page. */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is blocked, so memory is all there is.
  }
}

/** Whether a game that is saved will outlive the page. */
export function canStore() {
  const stored = write("probe", "-".repeat(300));
  forget("probe");
  return stored;
}

/** @param {string[]} starts @returns {string[]} The keys that start with any of them. */
export function keys(...starts) {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so memory is all there is.
  }
  return [...all].filter((key) => starts.some((start) => key.startsWith(start)));
}

/**
 * @param {(key: string) => boolean} matters
 * @param {() => void} listener Hears when another tab writes such a key, and when Back
 *   or Forward restores this page, which heard nothing while it was away.
 * @param {AbortSignal} [signal]
 */
export function watch(matters, listener, signal) {
  const heard = (/** @type {string | null} */ key) => key?.startsWith(PREFIX) && matters(key.slice(PREFIX.length));
  addEventListener("storage", ({ key }) => heard(key) && listener(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

/** @param {string} name */
export function setting(name) {
  return read(`setting:${name}`) ?? "";
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  write(`setting:${name}`, value);
}
