import { el, fill } from "./dom.js";
import { sayError } from "./words.js";

/**
 * Returns a function that runs steps one at a time, in the order tapped, so that
 * no tap is lost. A step that fails says why in the message, and the rest go on.
 * @param {HTMLElement} message
 * @returns {(step: () => Promise<unknown>) => Promise<unknown>}
 */
export function createQueue(message) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (step) => {
    last = last.then(step).catch((error) => fill(message, el("span", { class: "error" }, sayError(error))));
    return last;
  };
}
