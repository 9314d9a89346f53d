// The moves of a finished deal that are worth trying again, as practice.js recalls them.
import { noteMistakes } from "../../js/practice/mistakes.js";

/** @import { Deal, Review } from "./engine.js" */

/** A move that gives up this much of the chance is as bad as the tempting move of a practice puzzle. */
const COSTLY = 0.05;

/**
 * Adds a game's costly moves to the player's mistakes, unless they have been there.
 * @param {Deal & {faceUp?: boolean}} deal @param {string[]} moves @param {Review} review
 * @returns {Promise<number>} How many of them are there now.
 */
export async function queueMistakes({ variant, seed, deck, faceUp }, moves, { lessons }) {
  if (faceUp) return 0; // the coach judges as if the order were hidden
  const ids = lessons
    .filter(({ chances: [yours, coach] }) => coach - yours >= COSTLY)
    .map(({ index }) => [variant, seed, seed ? "" : deck, moves.slice(0, index).join(" "), moves[index]].join(";"));
  return noteMistakes("patience", ids);
}
