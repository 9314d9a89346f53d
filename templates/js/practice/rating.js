// A player's rating in each kind, which is derived from the log, and the choice of puzzle that follows from it.
import { say } from "../shell/words.js";
import { rate } from "./glicko.js";
import { firstTries } from "./results.js";

/** @import { Rating } from "./glicko.js" */
/** @import { Result } from "./results.js" */

/** @type {Rating} */
const NEWCOMER = { rating: 1500, deviation: 500, volatility: 0.09 };
const TAU = 0.75;
const PUZZLE_DEVIATION = 80;

/** Knowing the theme is a hint. */
const WEIGHT_OF_CHOSEN = 0.5;

/** With a greater deviation, a rating is shown as a guess. */
const SETTLED_DEVIATION = 110;

/** A player solves two in three of the puzzles that are this far below them. */
const EASIER_BY = 400 * Math.log10(2);

/** The next puzzle is any of this many, so that two players do not get the same ones. */
const NEAREST = 8;

/** The rating after each first try that had no help. @param {Result[]} results @param {string} kind */
export function ratingsOf(results, kind) {
  let player = NEWCOMER;
  return firstTries(results)
    .filter((result) => result.kind === kind && ["solved", "failed"].includes(result.outcome))
    .map(({ rating, outcome, chosen }) => {
      const [score, weight] = [Number(outcome === "solved"), chosen ? WEIGHT_OF_CHOSEN : 1];
      player = rate(player, [{ rating, deviation: PUZZLE_DEVIATION, score, weight }], TAU);
      return player;
    });
}

/** @param {Result[]} results @param {string} kind */
export const ratingOf = (results, kind) => ratingsOf(results, kind).at(-1) ?? NEWCOMER;

/** It has no thousands separator, as in chess. @param {Rating} player */
export function sayRating({ rating, deviation }) {
  const figure = String(Math.round(rating));
  return deviation > SETTLED_DEVIATION ? say("practice.unsettled", { rating: figure }) : figure;
}

/**
 * Picks a puzzle that suits the player. One comes again only when all have been met, and then from the oldest.
 * @template {{id: string, rating: number}} Puzzle
 * @param {Puzzle[]} puzzles @param {Result[]} results @param {string} kind
 * @returns {Puzzle | undefined}
 */
export function pick(puzzles, results, kind, random = Math.random) {
  const lastMet = new Map(results.map(({ id, at }) => [id, at]));
  const unmet = puzzles.filter(({ id }) => !lastMet.has(id));
  const target = ratingOf(results, kind).rating - EASIER_BY;
  const cost = (/** @type {Puzzle} */ { id, rating }) => lastMet.get(id) ?? Math.abs(rating - target);
  const best = (unmet.length ? unmet : [...puzzles]).sort((a, b) => cost(a) - cost(b)).slice(0, NEAREST);
  return best[Math.floor(random() * best.length)];
}
