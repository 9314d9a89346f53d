// A game's result in brief: what is shared, summed up at the end of a day, and set beside a friend's.
import { earnedBy, helpOf, unaided } from "./game.js";
import { scoreOfWin, standing } from "./statistics.js";
import { list, say } from "./words.js";

/** @import { Game, Help } from "./game.js" */

/** @typedef {{won: boolean, help: Help, score?: number}} Outcome */

/** A game by its first win, or else by its loss. An unfinished one has none. @param {Game} [game] @returns {Outcome | undefined} */
export function recordOf(game) {
  if (game?.win) return { won: true, help: helpOf(game.win), score: scoreOfWin(game) };
  if (!game || standing(game) !== "lost") return;
  return { won: false, ...earnedBy(game, game.left || game.moves) };
}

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

/** @param {Outcome} outcome */
export function sayOutcome({ won, help, score }) {
  const outcome = say(won ? "result.won" : "result.lost", { help: helpInWords(help) });
  return score === undefined ? outcome : say("share.scored", { outcome, score });
}
