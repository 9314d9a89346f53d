import { addDays, today } from "./dates.js";
import { helpBefore, readId, unaided } from "./game.js";

/** @import { Game } from "./game.js" */

/** A game that was only looked at, or only had its solution read, was not played. @param {Game} game */
function wasPlayed(game) {
  return Boolean(game.win || game.tries.length || game.retries || game.undos);
}

/** @param {Game[]} games @returns {Set<string>} The dates of the daily ones. */
const datesOf = (games) => new Set(games.flatMap((game) => readId(game.id).date ?? []));

/** A streak counts only wins on their own day, and lasts until a whole day has passed without one. @param {Game[]} games */
function streaks(games) {
  const days = datesOf(games.filter((game) => game.win?.onTheDay));
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return { streak: runs.get(today()) ?? runs.get(addDays(today(), -1)) ?? 0, best: Math.max(0, ...runs.values()) };
}

/** The record of one daily series, such as "classic". @param {Game[]} log @param {string} name */
export function statistics(log, name) {
  const games = log.filter((game) => readId(game.id).name === name && wasPlayed(game));
  return {
    played: games.length,
    won: games.filter((game) => game.win).length,
    unaided: games.filter((game) => game.win && unaided(helpBefore(game, game.win))).length,
    ...streaks(games),
  };
}

/** The record of whole days, on which a win of any puzzle counts. @param {Game[]} log */
export function dayStatistics(log) {
  const wins = log.filter((game) => game.win);
  return { played: datesOf(log.filter(wasPlayed)).size, won: datesOf(wins).size, ...streaks(wins) };
}

/** @param {Game} game @param {string} [moves] */
export function scoreOfTry({ tries }, moves) {
  return tries.find((each) => each.moves === moves && each.score !== undefined)?.score;
}

/** The first win's, since a later try knows the cards. @param {Game} game */
export function scoreOfWin(game) {
  return scoreOfTry(game, game.win?.moves);
}

export const SIGNS = { unaided: "★", won: "✓", lost: "✕", open: "◐" };

/** How a game stands, if it was played. @param {Game | undefined} game @returns {keyof typeof SIGNS | undefined} */
export function standing(game) {
  if (!game || !wasPlayed(game)) return;
  if (game.win) return unaided(helpBefore(game, game.win)) ? "unaided" : "won";
  const { result, left, tries } = game;
  // A restart changes nothing until a move follows it.
  const latest = left ? tries.find((each) => each.moves === left)?.result : result;
  return latest === "lost" ? "lost" : "open";
}
