import { addDays, today } from "./dates.js";
import { helpBefore, readId, unaided } from "./game.js";

/** @import { Game } from "./game.js" */

/** A game that was only looked at, or only had its solution read, was not played. @param {Game} game */
function wasPlayed(game) {
  return Boolean(game.win || game.tries.length || game.retries || game.undos);
}

/**
 * The record of one daily series, such as "classic". A streak counts only wins
 * on their own day, and lasts until a whole day has passed without one.
 * @param {Game[]} log
 * @param {string} name
 */
export function statistics(log, name) {
  const games = log.filter((game) => readId(game.id).name === name && wasPlayed(game));
  const days = new Set(games.filter((game) => game.win?.onTheDay).map((game) => readId(game.id).date ?? ""));
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].filter(Boolean).sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    played: games.length,
    won: games.filter((game) => game.win).length,
    unaided: games.filter((game) => game.win && unaided(helpBefore(game, game.win))).length,
    streak: runs.get(today()) ?? runs.get(addDays(today(), -1)) ?? 0,
    best: Math.max(0, ...runs.values()),
  };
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
