// A "win in N", as the controller sees it.
import { link, siteUrl } from "../../js/shell/dom.js";
import { tokens } from "../../js/shell/text.js";
import { say, sayDate } from "../../js/shell/words.js";
import { hintFor, looseStone, preparePuzzle, respond, stonesInLink, viewOf } from "./engine.js";
import { nudgeTowards } from "./nudge.js";
import { createFace } from "./puzzle.js";
import { gameTitle, moveInWords, tellAll } from "./talk.js";

/** @import { Kind, State } from "../../js/shell/kinds.js" */
/** @import { Puzzle, Standing } from "./engine.js" */

/**
 * @typedef {Puzzle & {marks?: Record<string, string>, series?: string}} Task The marks are drawn before the engine arrives.
 * @typedef {State & Standing} Moment Its moves are those since the setup.
 */

const MOST_MISSES_SHOWN = 9;

/** @param {Puzzle} puzzle */
export function exploreLink({ game, stones, setup }) {
  const position = { game, ...stonesInLink(stones), moves: setup, at: String(tokens(setup).length) };
  return link(say("puzzle.analyse"), siteUrl("lines/play/", { ...position, analysis: "1" }));
}

/** @param {Puzzle} puzzle @param {string} replay The moves after the setup. @param {boolean} wins Then opening it counts as help. */
export function replayUrl({ game, stones, setup, win_in }, replay, wins) {
  return siteUrl("lines/play/", { game, ...stonesInLink(stones), setup, replay, solves: wins ? String(win_in) : "" });
}

/** @param {Pick<Puzzle, "game" | "win_in" | "setup">} puzzle */
export const idOf = ({ game, win_in, setup }) => `puzzle/${game}/${win_in} ${setup}`;

/** @type {Kind<Task, Moment>} */
export const kind = {
  name: "lines",
  face: createFace,

  async stateAfter(puzzle, played, known) {
    const standing = await respond(puzzle, played, known);
    return { ...standing, moves: standing.view.moves.slice(tokens(puzzle.setup).length) };
  },

  async play(puzzle, before, move) {
    if (before.result !== "open") return;
    if (before.moves.length && move === looseStone(before.view))
      return kind.stateAfter(puzzle, before.moves.slice(0, -1));
    const view = await viewOf(puzzle.game, before.view.record, move);
    const moves = [...before.moves, move];
    const replyDue = view.winner === "undecided" && view.turn !== before.attacker;
    return replyDue ? { ...before, view, moves, replyDue } : kind.stateAfter(puzzle, moves);
  },

  async hint(puzzle, { moves, view }) {
    const move = await hintFor(puzzle, moves);
    const text = say("puzzle.hint", { move: moveInWords(puzzle.shape, move) });
    return { move, text, nudge: nudgeTowards(view, move) };
  },

  ending: async (puzzle, { moves, result }, { misses }) => ({
    emoji: "❌".repeat(Math.min(misses, MOST_MISSES_SHOWN)) + (result === "won" ? "🟩".repeat(puzzle.win_in) : "❌"),
    summary: say(result === "won" ? "puzzle.found" : "puzzle.missed", { count: puzzle.win_in }),
    replayUrl: replayUrl(puzzle, moves.join(" "), result === "won"),
  }),

  daily(puzzle, { title, date }) {
    const { series } = puzzle;
    // The usual series' title would say nothing that the game's name does not.
    const titled = (/** @type {string} */ text) => (series === "lines" ? text : say("puzzle.titled", { title, text }));
    return {
      name: say("daily.name", { puzzle: titled(gameTitle(puzzle.shape)), date }),
      about: say("daily.greeting", { date: titled(sayDate(date)), goal: tellAll(puzzle.shape.rules) }),
      rules: [tellAll(puzzle.shape.rules)],
      onward: [exploreLink(puzzle)],
    };
  },

  prepare: preparePuzzle,
  idsOf: (puzzle) => [idOf(puzzle)],
  describe: ({ game, seed, setup, win_in, unique }) => [game, seed, setup, win_in, unique || ""].join(";"),
  async recall(text) {
    const [game, seed, setup, turns, unique] = text.split(";");
    const { shape, brief, marks } = await viewOf(game, setup);
    return { game, seed, setup, win_in: Number(turns), unique: Boolean(unique), shape, brief, marks };
  },
  undo: false,
  dwellsOnLoss: true,
};
