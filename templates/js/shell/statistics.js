import { addDays, today } from "./dates.js";
import { begunOnItsDay, earnedBy, readId, unaided } from "./game.js";

/** @import { Game } from "./game.js" */

/** A game that was only looked at, or only had its solution read, was not played. @param {Game} game */
function wasPlayed(game) {
  return Boolean(game.win || game.tries.length || game.retries || game.undos);
}

/** @param {Game[]} games @returns {Set<string>} The dates of the daily ones. */
const datesOf = (games) => new Set(games.flatMap((game) => readId(game.id).date ?? []));

/** Whether a puzzle of yesterday would count for its day if it were won now. @param {Game} game */
export function canStillCount(game) {
  return !game.win && readId(game.id).date === addDays(today(), -1) && wasPlayed(game) && begunOnItsDay(game);
}

/**
 * A streak counts only wins on their own day, and lasts for as long as it can be carried on.
 * `atStake` is the streak that will end unless one of yesterday's puzzles is won today.
 * @param {Game[]} games
 */
function streaks(games) {
  const days = datesOf(games.filter((game) => game.win?.onTheDay));
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  const [toToday, toYesterday, toDayBefore = 0] = [0, -1, -2].map((back) => runs.get(addDays(today(), back)));
  const atStake = !toYesterday && games.some(canStillCount) ? toDayBefore : 0;
  return { streak: toToday ?? toYesterday ?? atStake, best: Math.max(0, ...runs.values()), atStake };
}

/** The record of one daily series, such as "classic". @param {Game[]} log @param {string} name */
export function statistics(log, name) {
  const games = log.filter((game) => readId(game.id).name === name && wasPlayed(game));
  return {
    played: games.length,
    won: games.filter((game) => game.win).length,
    unaided: games.filter((game) => game.win && unaided(game.win)).length,
    ...streaks(games),
  };
}

/** The record of whole days, on which a win of any puzzle counts. @param {Game[]} log */
export function dayStatistics(log) {
  const wins = log.filter((game) => game.win);
  return { played: datesOf(log.filter(wasPlayed)).size, won: datesOf(wins).size, ...streaks(log) };
}

/** @param {Game} game @param {string} moves */
export function scoreOfTry(game, moves) {
  return earnedBy(game, moves).score;
}

/** The first win's, since a later try knows the cards. @param {Game} game */
export function scoreOfWin(game) {
  return game.win?.score;
}

export const SIGNS = { unaided: "★", won: "✓", lost: "✕", open: "◐" };

/** How a game stands, if it was played. @param {Game | undefined} game @returns {keyof typeof SIGNS | undefined} */
export function standing(game) {
  if (!game || !wasPlayed(game)) return;
  if (game.win) return unaided(game.win) ? "unaided" : "won";
  const { result, left, tries } = game;
  // A restart changes nothing until a move follows it.
  const latest = left ? tries.find((each) => each.moves === left)?.result : result;
  return latest === "lost" ? "lost" : "open";
}
