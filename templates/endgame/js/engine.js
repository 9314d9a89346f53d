// The endgame's calls of cmd/patience-wasm.

import { tell } from "../../js/shell/words.js";
import { rules } from "../../patience/js/engine.js";

/** @import { Deal, Layout } from "../../patience/js/engine.js" */
/** @import { Help } from "../../js/shell/game.js" */
/** @import { Fact } from "../../js/shell/words.js" */

/**
 * @typedef {object} Endgame
 * @property {string} variant Spelled out.
 * @property {string} squares From a1 to c3, with "." for empty.
 * @property {string} deck The cards to come.
 * @property {string} seed Empty in an article, and if an editor composed it.
 * @property {string} solution A day that was built ahead has none, and play needs none.
 * @property {Layout} [layout]
 */

/** The position, as the table of patience takes it. @param {Endgame} endgame @returns {Deal} */
export function dealOf({ variant, squares, deck }) {
  return { variant, grid: squares, deck };
}

/** @param {{variant: string, seed: string, cards: string}} typed @returns {Promise<Endgame>} */
export function makeEndgame(typed) {
  return rules.call("endgame", typed);
}

/** Why no win is left after the moves, or "" if one is. @param {Endgame} endgame @param {string[]} moves */
export async function failureOf(endgame, moves) {
  const { why } = await rules.call("endgameFailure", { ...dealOf(endgame), moves: moves.join(" ") });
  return why ? tell(why) : "";
}

/** @param {Endgame} endgame @param {string[]} moves @returns {Promise<{move: string, text: string, nudge: string}>} */
export async function hintFor(endgame, moves) {
  const { move, text, nudge } = await rules.call("endgameHint", { ...dealOf(endgame), moves: moves.join(" ") });
  return { move, text: tell(text), nudge: tell(nudge) };
}

/**
 * The score of a win that had this help, and the words that explain it. A lost try gets only words.
 * @param {Help} help @param {boolean} won @returns {Promise<{score?: number, scoring: string}>}
 */
export async function scoreOf({ hints, undos, retries, solution }, won) {
  const help = { misses: String(undos + retries), hints: String(hints), solution: solution ? "seen" : "" };
  const { score, scoring } = await rules.call("endgameScore", { ...help, lost: won ? "" : "1" });
  return { score: won ? score : undefined, scoring: tell(scoring) };
}

/** What each of the moves does. @param {Deal} deal @param {string} moves @returns {Promise<string[]>} */
export async function stepsOf(deal, moves) {
  return (await rules.call("endgameSteps", { ...deal, moves })).steps.map(tell);
}

/** The checked win, and how to tell it. @param {Deal} deal @returns {Promise<{moves: string, plan: Fact[], trap?: Fact, steps: Fact[]}>} */
export function solutionOf(deal) {
  return rules.call("endgameSolution", deal);
}
