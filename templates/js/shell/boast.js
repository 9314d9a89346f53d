// The text that a player shares. Only a link to their moves, if they ask for one, gives anything away.
import { dayNumber, partsOf, titleOf } from "./daybar.js";
import { dailyId, helpBefore, helpSoFar, unaided } from "./game.js";
import { loadGame } from "./history.js";
import { scoreOfWin, standing } from "./statistics.js";
import { capital, list, say, sayDate } from "./words.js";

/** @import { Day } from "./day.js" */
/** @import { Game, Help } from "./game.js" */

const EMOJI = { unaided: "⭐", won: "✅", lost: "❌", open: "⏳", new: "⬜" };

const siteTitle = () => document.querySelector(".brand")?.getAttribute("data-name") ?? "";

/** @param {Help} help */
function helpInWords(help) {
  if (unaided(help)) return say("result.unaided");
  const { hints, undos, retries, solution } = help;
  const taken = [
    solution ? say("result.solution") : "",
    retries ? say("result.try", { count: retries + 1 }) : "",
    hints ? say("result.hints", { count: hints }) : "",
    undos ? say("result.undos", { count: undos }) : "",
  ];
  return list(taken.filter(Boolean), "list.comma");
}

/** @param {boolean} won @param {Help} help @param {number} [score] */
export function outcomeOf(won, help, score) {
  const outcome = say(won ? "result.won" : "result.lost", { help: helpInWords(help) });
  return score === undefined ? outcome : say("share.scored", { outcome, score });
}

/** A game by its first win, or else by how it stands. @param {Game | undefined} game */
function recordOf(game) {
  if (game?.win) return outcomeOf(true, helpBefore(game, game.win), scoreOfWin(game));
  const stands = standing(game);
  if (game && stands === "lost") return outcomeOf(false, helpSoFar(game));
  return capital(say(stands ? "standing.open" : "share.not-played"));
}

/** The lines for a game that belongs to no day. @param {string} puzzle @param {string} outcome @param {string} pattern */
export function gameLines(puzzle, outcome, pattern) {
  return [say("share.name", { site: siteTitle(), puzzle }), outcome, pattern];
}

/**
 * A line for each puzzle played on a day, and one for each kind left alone.
 * @param {Day} day
 * @param {{game: Game, pattern: string, streak: number, inWords: boolean}} latest The pattern goes under this game's line.
 */
export function dayLines(day, { game: latest, pattern, streak, inWords }) {
  /** @param {string} puzzle @param {Game} [game] */
  const linesOf = (puzzle, game) => {
    const sign = inWords ? "" : EMOJI[standing(game) ?? "new"];
    const line = say("share.puzzle", { sign, puzzle, outcome: recordOf(game) }).trim();
    // The line tells of the first win, which a later try's pattern would belie.
    const fits = game?.id === latest.id && (!game.win?.moves || game.win.moves === latest.moves);
    return fits ? [line, pattern] : [line];
  };
  const puzzles = partsOf(day).flatMap(({ kind, puzzles, stands }) => {
    if (!stands) return linesOf(kind.title);
    return puzzles.flatMap((each) => {
      const game = loadGame(dailyId(day.date, each.series));
      const name = puzzles[1] ? say("share.series", { kind: kind.title, series: titleOf(each) }) : kind.title;
      return standing(game) ? linesOf(name, game) : [];
    });
  });
  const headline = say("share.day", { site: siteTitle(), number: dayNumber(day.date), date: sayDate(day.date) });
  return [headline, ...puzzles, ...(streak > 1 ? [say("result.streak", { count: streak })] : [])];
}
