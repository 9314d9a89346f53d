// Fetches the site's practice puzzles: a kind's index, and then only the pieces that are needed.
import { siteUrl } from "../shell/dom.js";
import { Refusal } from "../shell/words.js";

/** @import { Offer } from "./links.js" */

/**
 * @typedef {{id: string, rating: number, themes: string[]}} Rated A puzzle has these, besides its game's own keys.
 * @typedef {Rated & {piece: string}} Listed With the path of the piece that holds it.
 */

/** @type {Map<string, any>} */
const fetched = new Map();

/** @param {string} path */
async function load(path) {
  try {
    if (!fetched.has(path)) {
      const response = await fetch(siteUrl(path));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      fetched.set(path, await response.json());
    }
    return fetched.get(path);
  } catch {
    throw new Refusal("day.not-fetched");
  }
}

/** Every puzzle of a kind, easiest first. @param {Offer} offer @returns {Promise<Listed[]>} */
export async function listOf({ index }) {
  /** @type {{pieces: {path: string, puzzles: [string, number, string[]][]}[]}} */
  const { pieces } = await load(index);
  return pieces.flatMap(({ path, puzzles }) =>
    puzzles.map(([id, rating, themes]) => ({ id, rating, themes, piece: path })),
  );
}

/** @param {Listed} listed @returns {Promise<Rated>} */
export async function puzzleOf({ id, piece }) {
  const { common, puzzles } = await load(piece);
  const puzzle = puzzles.find((/** @type {Rated} */ each) => each.id === id);
  return { ...common[puzzle.common], ...puzzle };
}

/** The paths that the service worker has been shown. */
const kept = new Set();

/**
 * Has the service worker keep a kind's index, a puzzle's piece and the two beside it. It keeps what passes through it,
 * so even what this page has is asked for again.
 * @param {Offer} offer @param {Listed} listed
 */
export async function keepAround(offer, { piece }) {
  if (!navigator.serviceWorker?.controller) return;
  const pieces = [...new Set((await listOf(offer)).map((each) => each.piece))];
  const place = pieces.indexOf(piece);
  for (const path of [offer.index, ...pieces.slice(Math.max(place - 1, 0), place + 2)]) {
    if (kept.has(path)) continue;
    const response = await fetch(siteUrl(path)).catch(() => undefined);
    if (response?.ok && (await response.blob().catch(() => undefined))) kept.add(path);
  }
}
