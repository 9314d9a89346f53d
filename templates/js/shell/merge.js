// How two records of one game join.
import { helpOf, RESULTS } from "./game.js";

/** @import { Board, Game, Help, Try, Win } from "./game.js" */

/** @typedef {(string | number)[]} Order It takes in every field, so that no tie depends on which record came first. */

/** Orders two lists by the first place in which they differ. @param {Order} a @param {Order} b */
function compare(a, b) {
  const place = a.findIndex((value, i) => value !== b[i]);
  if (place < 0) return 0;
  return a[place] < b[place] ? -1 : 1;
}

/** @template T @param {T[]} items @param {(item: T) => Order} order */
const sorted = (items, order) => [...items].sort((a, b) => compare(order(a), order(b)));

/** @param {Help | undefined} help */
const helpOrder = (help) => (help ? [help.retries, help.undos, help.hints, +help.solution] : [-1, 0, 0, 0]);
/** @param {Board} board */
const boardOrder = (board) => [board.steps, board.updated, JSON.stringify(board)];
/** @param {Win} win */
const winOrder = (win) => [win.at, win.moves ? 0 : 1, win.moves, ...helpOrder(win), -(win.score ?? -1)];
/** @param {Try} each */
const tryOrder = ({ moves, result, help, score = -1 }) => [moves, RESULTS.indexOf(result), ...helpOrder(help), score];

/** @param {Board} record @returns {Board} */
function boardOf(record) {
  const { origin, steps, updated, moves, result, table, puzzle, startedOn, left, hints, undos, retries } = record;
  const hinted = [...new Set(record.hinted)].sort();
  return { origin, steps, updated, moves, result, table, puzzle, startedOn, left, hints, hinted, undos, retries };
}

/** The furthest board of each origin, and the furthest of all first. @param {Board[]} boards */
function joinBoards(boards) {
  const ranked = sorted(boards.map(boardOf), boardOrder).reverse();
  return ranked.filter((board, i) => ranked.findIndex(({ origin }) => origin === board.origin) === i);
}

/** Drops only repeats, and unfinished tries that another goes on from. @param {Try[]} tries @returns {Try[]} */
function joinTries(tries) {
  const ranked = sorted(tries, tryOrder).filter(({ moves }) => moves);
  // In this order, a try that covers another comes straight after it.
  const kept = ranked.filter(({ moves, result }, i) => {
    const next = ranked[i + 1];
    if (!next) return true;
    return result === "open"
      ? !`${next.moves} `.startsWith(`${moves} `)
      : next.moves !== moves || next.result !== result;
  });
  return kept.map(({ moves, result, help, score }) => ({ moves, result, help: help && helpOf(help), score }));
}

/** The earliest win, whole. A later one can only keep the streak. @param {Win[]} wins @returns {Win | undefined} */
function firstWin(wins) {
  const [first] = sorted(wins, winOrder);
  if (!first) return;
  const { at, moves, score } = first;
  return { at, onTheDay: wins.some((win) => win.onTheDay), moves, ...helpOf(first), score };
}

/**
 * Joins two records of one game. It is commutative, associative and idempotent, so tabs and
 * imports may come in any order, and any number of times. Equal games come out as equal JSON.
 * @param {Game} a @param {Game} b @returns {Game}
 */
export function merge(a, b) {
  const boards = [a, b, ...a.others, ...b.others];
  const [furthest, ...others] = joinBoards(boards);
  return {
    id: a.id,
    ...furthest,
    others: others.filter(({ steps }) => steps > 0),
    tries: joinTries([...a.tries, ...b.tries, ...boards.map(({ moves, result }) => ({ moves, result }))]),
    solutionAt: Math.min(a.solutionAt || b.solutionAt, b.solutionAt || a.solutionAt),
    win: firstWin([a.win, b.win].filter((win) => win !== undefined)),
  };
}
