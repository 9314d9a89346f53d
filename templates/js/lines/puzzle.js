// A "win in N" on the screen: the board, and what is said of it.
import { say } from "../shell/words.js";
import { Board } from "./board.js";
import { ending, gameTitle, lastTurn, rulesInWords, sideName } from "./talk.js";

/** @import { Controls, Face } from "../shell/kinds.js" */
/** @import { Moment, Task } from "./kind.js" */
/** @import { Shape } from "./engine.js" */

/** @param {Shape} shape @param {Moment} moment */
function comment(shape, { view, result, attacker, turnsLeft }) {
  if (result === "won") return say("puzzle.solved", { ending: ending(shape, view) });
  if (result === "lost" && view.winner !== "undecided") return say("puzzle.miss", { news: ending(shape, view) });
  if (result === "open" && view.midTurn) return say("puzzle.second-stone");
  const reply = view.turn === attacker ? lastTurn(shape, view, attacker === "first" ? "second" : "first") : "";
  if (result === "lost") return say("puzzle.miss", { news: reply + say("puzzle.refuted") });
  const key = view.mark && shape.marks_change ? "puzzle.left-with" : "puzzle.left";
  return reply + say(key, { count: turnsLeft, mark: view.mark.toUpperCase() });
}

/** @param {Task} puzzle @param {Controls} controls @param {HTMLElement} message @returns {Face<Moment>} */
export function createFace({ shape, win_in: count, unique, marks = {} }, controls, message) {
  const board = new Board(shape, (move) => controls.play(move), message);
  return {
    board: board.element,
    goal: rulesInWords(shape),
    sketch() {
      board.show({ marks, fouls: {}, last: [], lines: [] });
      return { heading: say("puzzle.early-heading", { count }) };
    },
    show(moment) {
      board.show(moment.view);
      // "In" claims that no win is shorter, which is not always proved on a big board.
      const args = { game: gameTitle(shape), side: sideName(shape, moment.attacker), count };
      return {
        heading: say(unique ? "puzzle.win-in" : "puzzle.win-within", args),
        message: comment(shape, moment),
      };
    },
    point: (move) => board.point(move),
  };
}
