// Which guides the reader has read to the end. Each has a setting of its own, so two tabs cannot undo each other.
import { remember, setting } from "./store.js";

/** @param {string} path The guide's, in the site. */
export function hasRead(path) {
  return setting(`read:${path}`) !== "";
}

/** @param {string} path */
export function markRead(path) {
  remember(`read:${path}`, "1");
}
