// What a frame and the page around it say to each other.

/** Marks every message, and names the events. */
export const SOURCE = "threebythree";

/**
 * @typedef {object} Surroundings What embed.js tells its frame, first as the frame's name and then in messages.
 *   A name is there before the first paint, and stays as the frame goes from one puzzle to the next.
 * @property {string} source
 * @property {string} origin The host page's.
 * @property {string} address The host page's, for sharing.
 * @property {"light" | "dark"} theme
 * @property {number} screen The height of the reader's window, in pixels.
 * @property {string} [link] Where a teaser leads.
 */

/** Nothing unless embed.js made this frame. @returns {Surroundings | undefined} */
export function surroundings() {
  try {
    const told = JSON.parse(window.name);
    return parent !== window && told.source === SOURCE ? told : undefined;
  } catch {
    return undefined;
  }
}

/** Any page may frame a puzzle, and no message holds anything private. @param {object} message */
export function post(message) {
  if (parent !== window) parent.postMessage(message, "*");
}

/** Nothing for an address that is not on the web. @param {string} [address] */
export const onTheWeb = (address) => (address && /^https?:\/\//.test(address) ? address : undefined);

/** Leads to a day's puzzle on the host page, if there is one. embed.js reads it. @param {string} date */
export function hostAddress(date) {
  const address = onTheWeb(surroundings()?.address);
  if (!address) return;
  const url = new URL(address);
  url.searchParams.set("puzzle", date);
  return url.href;
}
