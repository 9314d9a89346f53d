// What the generator tells every page about its site, in a script that runs first.

/**
 * @typedef {object} Site
 * @property {string} language
 * @property {string} first The date of day 1.
 * @property {number} solutionsAfter The days from a puzzle's date until its solution opens.
 * @property {Record<string, string | Record<string, string>>} words By key: a text, or one for each plural form.
 * @property {Record<string, string>} files The paths of the kinds' own files, by name.
 * @property {{name: string, title: string, kind: string, first: string, last: string}[]} series In the site's order.
 *   The last day of one that does not end is "".
 * @property {{name: string, title: string, script: string, engine: string, home: string, freePlay: string}[]} kinds
 *   A day opens with the first that it has.
 * @property {{kind: string, game: string, index: string, themes: {name: string, guide: string}[]}[]} practice
 *   The kinds of practice puzzle, each with the name of its game in `kinds` and the path of its index.
 *   A guide that the site lacks is "".
 */

/** @type {Site} */
export const site = THREEBYTHREE;
