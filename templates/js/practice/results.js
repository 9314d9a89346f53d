// What is kept of practice. docs/internals/formats.md describes it.
import { isDate } from "../shell/dates.js";
import { Refusal } from "../shell/words.js";

export const VERSION = 1;

/**
 * @typedef {"solved" | "failed" | "helped"} Outcome How a try went. It is "helped" if a hint came before its end.
 *
 * @typedef {object} Result
 * @property {number} at With the id, it tells this result from every other.
 * @property {string} day The player's own date.
 * @property {string} kind Of practice.
 * @property {string} id A puzzle's, or a position of the player's own, as its game spells it.
 * @property {Outcome | "noted" | "dropped"} outcome A costly move is noted, and a puzzle that is gone is dropped.
 * @property {number} rating The puzzle's at the time, or 0 for a position of the player's own.
 * @property {string[]} themes
 * @property {boolean} chosen Whether the player chose the theme.
 */

const OUTCOMES = ["solved", "failed", "helped", "noted", "dropped"];
const HIGHEST_RATING = 9999;
const LONGEST_TEXT = 2000;

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;

/** @param {any} value @returns {Result | undefined} */
function checked(value) {
  const { at, day, kind, id, outcome, rating, themes, chosen } = value ?? {};
  const isSound =
    Number.isSafeInteger(at) &&
    isDate(day) &&
    OUTCOMES.includes(outcome) &&
    Number.isInteger(rating) &&
    Math.abs(rating) <= HIGHEST_RATING &&
    Array.isArray(themes) &&
    [kind, id, ...themes].every(isText) &&
    typeof chosen === "boolean";
  return isSound ? { at, day, kind, id, outcome, rating, themes, chosen } : undefined;
}

/** Results as a file or a code holds them. @param {Result[]} results */
export const forExport = (results) => ({ version: VERSION, results });

/** @param {any} exported Nothing, in a history from before there was practice. @returns {Result[]} */
export function fromExport(exported) {
  if (exported === undefined) return [];
  if (exported?.version > VERSION) throw new Refusal("import.newer");
  const results = Array.isArray(exported?.results) ? exported.results.map(checked) : [undefined];
  if (results.includes(undefined))
    throw new Refusal("practice.import.damaged", { number: results.indexOf(undefined) + 1 });
  return results;
}

/** The first try at each of the site's puzzles. @param {Result[]} results Oldest first. */
export function firstTries(results) {
  const met = new Set();
  return results.filter(({ id, rating }) => !met.has(id) && met.add(id) && rating !== 0);
}
