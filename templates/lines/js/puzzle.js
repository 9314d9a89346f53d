// A "win in N" on the screen: the board, and what is said of it.
import { say } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { looseStone } from "./engine.js";
import { introduce } from "./introduction.js";
import { shortcutOf } from "./keys.js";
import { gameTitle, lastMoves, markSign, sentences, tellAll, winningCells } from "./talk.js";

/** @import { Controls, Face } from "../../js/shell/kinds.js" */
/** @import { Moment, Task } from "./kind.js" */

/** How the game ended, told to the solver. @param {Moment} moment */
function verdict({ view, attacker }) {
  if (view.winner === "undecided") return say("puzzle.refuted");
  if (view.winner === "none") return say("lines.end.draw");
  const how = `${view.winner === attacker ? "you" : "they"}.${view.wonByLine ? "line" : "board"}`;
  return say(`puzzle.end.${how}`, { cells: view.wonByLine ? winningCells(view) : "" });
}

/** What the solver's latest turn does, and the reply to it. @param {Moment} moment */
function turnsInWords({ view, attacker, own, reply }) {
  const yours = own.does && own.move ? say("explain.yours", { move: own.move, does: own.does }) : "";
  if (view.lastBy === attacker) return yours;
  const move = lastMoves(view);
  return sentences(
    yours,
    reply.does ? say("explain.theirs", { move, does: reply.does }) : say("puzzle.reply", { moves: move }),
  );
}

/** The shapes that the message speaks of. @param {Moment} moment */
function shapesOf({ view: { marks, last }, own, reply, replyDue, result }) {
  if (replyDue) return undefined;
  if (result !== "open") return { stones: [...own.stones, ...reply.stones], points: reply.points };
  // What the reply has left open would give the next move away.
  const theirs = reply.stones.filter((cell) => marks[cell] === marks[last[0]]);
  return { stones: [...own.stones, ...theirs], points: [] };
}

/** What just happened, and what is left to do. @param {Moment} moment */
function comment(moment) {
  const { view, result, turnsLeft: count } = moment;
  if (result === "open" && view.midTurn) return sentences(say("puzzle.second-stone"), say("lines.board.loose"));
  const news = sentences(
    !moment.replyDue && turnsInWords(moment),
    tellAll(view.notes),
    !moment.replyDue && moment.unjudged && say("puzzle.unjudged"),
  );
  if (result === "won") return say("puzzle.solved", { ending: sentences(news, verdict(moment)) });
  if (result === "lost") return say("puzzle.miss", { news: sentences(news, verdict(moment)) });
  if (!view.mark) return sentences(news, say("puzzle.left", { count }));
  return sentences(news, say("puzzle.left-with", { count, mark: markSign(view.shape, view.mark) }));
}

/** @param {Task} puzzle @param {Controls} controls @param {HTMLElement} message @returns {Face<Moment>} */
export function createFace(puzzle, controls, message) {
  const { game, shape, brief, examples, win_in: count, unique, marks = {} } = puzzle;
  const board = new Board(shape, (move) => controls.play(move), message);
  // "In" claims that no win is shorter, which is not always proved on a big board.
  const heading = say(unique ? "puzzle.win-in" : "puzzle.win-within", { game: gameTitle(shape), count });
  return {
    board: board.element,
    below: examples && introduce(game, shape, examples),
    goal: tellAll(brief),
    sketch() {
      board.show({ marks, fouls: {}, last: [], lines: [] });
      return { heading };
    },
    show(moment) {
      const loose = moment.moves.length ? looseStone(moment.view) : undefined;
      board.show({ ...moment.view, over: moment.result !== "open", note: shapesOf(moment), loose });
      return { heading, message: comment(moment) };
    },
    point: (move) => board.point(move),
    onKey(event) {
      if (shortcutOf(event) === "h") controls.help();
    },
  };
}
