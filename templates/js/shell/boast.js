// The text that a player shares. Only a link to their moves, if they ask for one, gives anything away.
import { dayNumber, partsOf, titleOf } from "./daybar.js";
import { dailyId } from "./game.js";
import { loadGame } from "./history.js";
import { recordOf, sayOutcome } from "./record.js";
import { standing } from "./statistics.js";
import { say, sayDate } from "./words.js";

/** @import { Day } from "./day.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, string>} */
const EMOJI = { unaided: "⭐", won: "✅", lost: "❌" };

const siteTitle = () => document.querySelector(":is(.brand, .masthead)[data-name]")?.getAttribute("data-name") ?? "";

/** The lines for a game that belongs to no day. @param {string} puzzle @param {string} outcome @param {string} pattern */
export function gameLines(puzzle, outcome, pattern) {
  return [say("share.name", { site: siteTitle(), puzzle }), outcome, pattern];
}

/**
 * A line for each puzzle of a day that was played to its end.
 * @param {Day} day
 * @param {{game: Game, pattern: string, streak: number, inWords: boolean}} latest The pattern goes under this game's line.
 */
export function dayLines(day, { game: latest, pattern, streak, inWords }) {
  /** @param {string} puzzle @param {Game} [game] */
  const linesOf = (puzzle, game) => {
    const record = recordOf(game);
    if (!game || !record) return [];
    const sign = inWords ? "" : EMOJI[standing(game) ?? ""];
    const line = say("share.puzzle", { sign, puzzle, outcome: sayOutcome(record) }).trim();
    // The line tells of the first win, which a later try's pattern would belie.
    const fits = game.id === latest.id && (!game.win?.moves || game.win.moves === latest.moves);
    return fits ? [line, pattern] : [line];
  };
  const puzzles = partsOf(day).flatMap(({ kind, puzzles }) =>
    puzzles.flatMap((each) => {
      const name = puzzles[1] ? say("share.series", { kind: kind.title, series: titleOf(each) }) : kind.title;
      return linesOf(name, loadGame(dailyId(day.date, each.series)));
    }),
  );
  const headline = say("share.day", { site: siteTitle(), number: dayNumber(day.date), date: sayDate(day.date) });
  return [headline, ...puzzles, ...(streak > 1 ? [say("result.streak", { count: streak })] : [])];
}
