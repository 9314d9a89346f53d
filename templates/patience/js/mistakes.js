// The moves of a finished deal that are worth trying again, as practice.js recalls them.

/** @import { Deal, Review } from "./engine.js" */

/** A move that gives up this much of the chance is as bad as the tempting move of a practice puzzle. */
const COSTLY = 0.05;

/** @param {Deal & {faceUp?: boolean}} deal @param {string[]} moves @param {Review} review */
export function mistakesOf({ variant, seed, deck, faceUp }, moves, { lessons }) {
  if (faceUp) return []; // the coach judges as if the order were hidden
  return lessons
    .filter(({ chances: [yours, coach] }) => coach - yours >= COSTLY)
    .map(({ index }) => [variant, seed, seed ? "" : deck, moves.slice(0, index).join(" "), moves[index]].join(";"));
}
