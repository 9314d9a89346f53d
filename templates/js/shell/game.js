// All that is known of one puzzle's play, and how two such records join. docs/internals/formats.md describes it.
import { isDate } from "./dates.js";

export const VERSION = 2;

/** @typedef {"open" | "won" | "lost"} Result */

/** @type {Result[]} */
export const RESULTS = ["open", "lost", "won"];

/**
 * @typedef {{hints: number, undos: number, retries: number}} Counts
 * @typedef {Counts & {solution: boolean}} Help
 * @typedef {{moves: string, result: Result, score?: number}} Try Only a finished one has a score, from 0 to 100.
 * @typedef {Counts & {at: number, onTheDay: boolean, moves: string}} Win
 *   The first win, and the help taken before it. Its moves are empty if version 1 had played over them.
 *
 * @typedef {object} Board Where the player is. Of two, the later counts.
 * @property {number} updated
 * @property {string} moves
 * @property {Result} result
 * @property {string} table The position, to draw before the engine arrives.
 * @property {string} startedOn The local date on which this try was dealt.
 * @property {string} left The moves that a restart left, until the next move is made.
 *
 * @typedef {object} Past
 * @property {string} id "day/DATE/NAME" for a daily puzzle, else "KIND/VARIANT/DEAL".
 * @property {Try[]} tries
 * @property {number} hints Those that version 1 counted, whose positions are unknown.
 * @property {string[]} hinted A mark for each position in which a hint was given.
 * @property {number} undos
 * @property {number} retries
 * @property {number} solutionAt When the solution was first opened, or 0.
 * @property {Win} [win]
 *
 * @typedef {Board & Past} Game
 */

/** @param {string} id @param {string} startedOn @returns {Game} */
export function newGame(id, startedOn) {
  const help = { hints: 0, hinted: [], undos: 0, retries: 0, solutionAt: 0 };
  return { id, updated: 0, moves: "", result: "open", table: "", startedOn, left: "", tries: [], ...help };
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

/** @param {Game} game @param {Win} win @returns {Help} */
export function helpBefore({ solutionAt }, { hints, undos, retries, at }) {
  return { hints, undos, retries, solution: solutionAt > 0 && solutionAt <= at };
}

/** @param {Help} help */
export function unaided({ hints, undos, retries, solution }) {
  return hints + undos + retries === 0 && !solution;
}

/** Orders two lists by the first place in which they differ. @param {(string | number)[]} a @param {(string | number)[]} b */
function compare(a, b) {
  const place = a.findIndex((value, i) => value !== b[i]);
  if (place < 0) return 0;
  return a[place] < b[place] ? -1 : 1;
}

// Each order takes in every field, so that a tie never depends on which record came first.
/** @param {Board} board */
const boardOrder = ({ updated, moves, result, table, startedOn, left }) => [
  updated,
  moves,
  result,
  table,
  startedOn,
  left,
];
/** @param {Win} win */
const winOrder = ({ at, moves, hints, undos, retries }) => [at, moves ? 0 : 1, moves, hints, undos, retries];
/** @param {Try} each */
const tryOrder = ({ moves, result, score = -1 }) => [moves, RESULTS.indexOf(result), score];

/** Drops only repeats, and unfinished tries that another goes on from. @param {Try[]} tries @returns {Try[]} */
function joinTries(tries) {
  const sorted = tries.filter(({ moves }) => moves).sort((a, b) => compare(tryOrder(a), tryOrder(b)));
  // In this order, a try that covers another comes straight after it.
  const kept = sorted.filter(({ moves, result }, i) => {
    const next = sorted[i + 1];
    if (!next) return true;
    return result === "open"
      ? !`${next.moves} `.startsWith(`${moves} `)
      : next.moves !== moves || next.result !== result;
  });
  return kept.map(({ moves, result, score }) => (score === undefined ? { moves, result } : { moves, result, score }));
}

/** @param {Win[]} wins @returns {{win?: Win}} */
function firstWin(wins) {
  if (!wins.length) return {};
  const [{ at, moves, hints, undos, retries }] = wins.sort((a, b) => compare(winOrder(a), winOrder(b)));
  return { win: { at, onTheDay: wins.some((win) => win.onTheDay), moves, hints, undos, retries } };
}

/**
 * Joins two records of one game. It is commutative, associative and idempotent, so tabs and
 * imports may come in any order, and any number of times. Equal games come out as equal JSON.
 * @param {Game} a @param {Game} b @returns {Game}
 */
export function merge(a, b) {
  const { updated, moves, result, table, startedOn, left } = compare(boardOrder(a), boardOrder(b)) > 0 ? a : b;
  const boards = [a, b].map((game) => ({ moves: game.moves, result: game.result }));
  return {
    id: a.id,
    updated,
    moves,
    result,
    table,
    startedOn,
    left,
    tries: joinTries([...a.tries, ...b.tries, ...boards]),
    hints: Math.max(a.hints, b.hints),
    hinted: [...new Set([...a.hinted, ...b.hinted])].sort(),
    undos: Math.max(a.undos, b.undos),
    retries: Math.max(a.retries, b.retries),
    solutionAt: Math.min(a.solutionAt || b.solutionAt, b.solutionAt || a.solutionAt),
    ...firstWin([a.win, b.win].filter((win) => win !== undefined)),
  };
}

/** @param {any} n */
const isCount = (n) => Number.isSafeInteger(n) && n >= 0;
/** @param {any} text */
const isText = (text) => typeof text === "string" && text.length < 20000;
/** @param {any} value */
const hasCounts = (value) => [value?.hints, value?.undos, value?.retries].every(isCount);
/** @param {any} win */
const isWin = (win) => hasCounts(win) && isCount(win.at) && isText(win.moves);

/** @param {any} each */
function isTry(each) {
  if (!isText(each?.moves) || !RESULTS.includes(each.result)) return false;
  return each.score === undefined || (each.result !== "open" && isCount(each.score) && each.score <= 100);
}

/** Checks a record from outside, and puts it in the form that merge gives. @param {any} game @returns {Game | undefined} */
export function checked(game) {
  const sound =
    hasCounts(game) &&
    [game.id, game.moves, game.table, game.left].every(isText) &&
    /^[a-z]+\/[^/|]+\/[^|]+$/.test(game.id) &&
    (!game.id.startsWith("day/") || isDate(readId(game.id).date)) &&
    RESULTS.includes(game.result) &&
    isDate(game.startedOn) &&
    [game.updated, game.solutionAt].every(isCount) &&
    Array.isArray(game.tries) &&
    game.tries.every(isTry) &&
    Array.isArray(game.hinted) &&
    game.hinted.every(isText) &&
    (game.win === undefined || isWin(game.win));
  return sound ? merge(game, game) : undefined;
}

/** Reads a record of version 1, which held the latest try alone. @param {any} old */
export function fromVersionOne(old) {
  if (old?.version !== 1 || !isCount(old.updated)) return;
  const { win, undos, retries } = old;
  const stillWon = old.result === "won" && win?.undos === undos && win?.retries === retries;
  return checked({
    ...old,
    // A hint alone moved its time on, which must not put an untouched board in front of a played one.
    updated: old.moves || undos || retries ? old.updated : 0,
    left: "",
    tries: [],
    hinted: [],
    solutionAt: 0,
    win: win && { ...win, moves: stillWon ? old.moves : "" },
  });
}
