// All that is known of one puzzle's play. docs/internals/formats.md describes it.

export const VERSION = 3;

/** @typedef {"open" | "won" | "lost"} Result */

/** @type {Result[]} */
export const RESULTS = ["open", "lost", "won"];

/**
 * @typedef {{hints: number, undos: number, retries: number}} Counts
 * @typedef {Counts & {solution: boolean}} Help
 * @typedef {{moves: string, result: Result, help?: Help, score?: number}} Try
 *   Only a finished one has help, which is what it had when it ended, and a score from 0 to 100.
 * @typedef {Help & {at: number, onTheDay: boolean, moves: string, score?: number}} Win
 *   The first win. Its moves are empty if version 1 had played over them.
 *
 * @typedef {object} Board Where the player is, and the help that they took on the way there.
 * @property {number} origin Drawn at the first step, to tell apart boards that were begun on different devices.
 * @property {number} steps Counts moves, undos, restarts and hints. Of two boards, the one with more is further on.
 * @property {number} updated
 * @property {string} moves
 * @property {Result} result
 * @property {string} table The position, to draw before the engine arrives.
 * @property {string} puzzle A daily puzzle as its kind describes it, in case the site replaces it. It may be empty.
 * @property {string} startedOn The local date on which the first try was dealt.
 * @property {string} left The moves that a restart left, until the next move is made.
 * @property {number} hints Those that version 1 counted, whose positions are unknown.
 * @property {string[]} hinted A mark for each position in which a hint was given.
 * @property {number} undos
 * @property {number} retries
 *
 * @typedef {object} Past
 * @property {string} id "day/DATE/NAME" for a daily puzzle, else "KIND/VARIANT/DEAL".
 * @property {Try[]} tries
 * @property {Board[]} others The boards of other origins, which an import brought or put aside.
 * @property {number} solutionAt When the solution was first opened, or 0.
 * @property {Win} [win]
 *
 * @typedef {Board & Past} Game
 */

/** @param {string} id @param {string} startedOn @returns {Game} */
export function newGame(id, startedOn) {
  const board = { origin: 0, steps: 0, updated: 0, moves: "", table: "", puzzle: "", startedOn, left: "" };
  const help = { hints: 0, hinted: [], undos: 0, retries: 0, solutionAt: 0 };
  return { id, ...board, result: "open", tries: [], others: [], ...help };
}

/** @param {string} date @param {string} name */
export function dailyId(date, name) {
  return `day/${date}/${name}`;
}

/** @param {string} id @returns {{date?: string, name: string}} */
export function readId(id) {
  const [kind, middle, name] = id.split("/");
  return kind === "day" ? { date: middle, name } : { name: kind };
}

/** All the help taken so far. @param {Game} game @returns {Help} */
export function helpSoFar({ hints, hinted, undos, retries, solutionAt }) {
  return { hints: hints + hinted.length, undos, retries, solution: solutionAt > 0 };
}

/** The help alone, of a record that has more. @param {Help} record @returns {Help} */
export function helpOf({ hints, undos, retries, solution }) {
  return { hints, undos, retries, solution };
}

/** What a finished try had and earned, whatever came after it. @param {Game} game @param {string} moves */
export function earnedBy(game, moves) {
  const { win } = game;
  if (win?.moves === moves) return { help: helpOf(win), score: win.score };
  const { help, score } = game.tries.findLast((each) => each.moves === moves) ?? {};
  return { help: help ?? helpSoFar(game), score };
}

/** Whether a daily puzzle was begun on its own day or its eve, on any device. @param {Game} game */
export function begunOnItsDay(game) {
  const { date = "" } = readId(game.id);
  return [game, ...game.others].some(({ startedOn }) => startedOn <= date);
}

/** @param {Help} help */
export function unaided({ hints, undos, retries, solution }) {
  return hints + undos + retries === 0 && !solution;
}
