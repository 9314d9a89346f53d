// A whole game, against the computer or a friend or from a record, with analysis.
import { button, el, fill, set } from "../../js/shell/dom.js";
import { createQueue } from "../../js/shell/queue.js";
import { say, sayError } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { analyse, computerPlays, looseStone, viewBefore, viewOf } from "./engine.js";
import { noteAnalysed } from "./spoilers.js";
import { steppingThrough, takingBack } from "./steps.js";
import { ending, gameTitle, lastMoves, markSign, sentences, tellAll } from "./talk.js";

/** @import { Side, View } from "./engine.js" */
/** @import { Go } from "./steps.js" */

/**
 * @typedef {object} Options
 * @property {{strength: string, side: Side}} [computer]
 * @property {View} [record] A game to step through.
 * @property {boolean} analysing
 * @property {(view: View, how: {analysing: boolean, played: boolean}) => void} onChange
 *   `played` says whether the reader has made a move on this page.
 * @property {(view: View) => void} onSetUp The reader wants to set stones up from here.
 */

export class Match {
  #message = el("p", { class: "message", role: "status" });
  #enqueue = createQueue(this.#message);
  #analysis = button(say("lines.match.analysis"), () => this.#toggleAnalysis());
  #played = false;
  #analysing;
  #view;
  #board;
  #steps;
  #computer;
  #onChange;

  /** @param {View} view @param {Options} options */
  constructor(view, { computer, record, analysing, onChange, onSetUp }) {
    this.#view = view;
    this.#computer = computer;
    this.#analysing = analysing;
    this.#onChange = onChange;
    this.#board = new Board(view.shape, (move) => this.#play(move), this.#message);
    this.#steps = record ? steppingThrough(this.#go, record) : takingBack(this.#go, computer?.side);
    const setUp = button(say("lines.match.set-up"), () => onSetUp(this.#view));
    this.element = el(
      "div",
      { class: "player" },
      el("p", { class: "heading" }, gameTitle(view.shape)),
      this.#board.element,
      this.#steps.slider,
      el("div", { class: "toolbar" }, ...this.#steps.buttons, setUp, this.#analysis),
      // Last, since it grows and shrinks.
      this.#message,
    );
    this.#draw(view);
  }

  /** @param {View} view */
  #computersTurn(view) {
    return view.winner === "undecided" && view.turn === this.#computer?.side;
  }

  /** @type {Go} */
  #go = (next) => {
    this.#enqueue(() => next(this.#view).then((view) => view && this.#draw(view)));
  };

  /** @param {string} move */
  #play(move) {
    this.#go(async (view) => {
      if (this.#computersTurn(view)) return;
      if (move === looseStone(view)) return viewBefore(view);
      const after = await viewOf(view.game, view.record, move);
      this.#played = true;
      this.#steps.played();
      return after;
    });
  }

  #toggleAnalysis() {
    this.#analysing = !this.#analysing;
    this.#draw(this.#view);
  }

  /** @param {View} view */
  #status(view) {
    const latest = view.moves.length > 0 && say("lines.turn.last", { moves: lastMoves(view) });
    return sentences(latest, tellAll(view.notes), ending(view.shape, view) || this.#whoIsNext(view));
  }

  /** @param {View} view */
  #whoIsNext(view) {
    const { shape, moves, turn, mark, brief } = view;
    if (this.#computersTurn(view)) return say("lines.turn.thinking");
    const due = { side: shape[turn], mark: mark && markSign(shape, mark) };
    if (!this.#computer) return say(shape.marks_change ? "lines.turn.next-with" : "lines.turn.next", due);
    if (looseStone(view)) return sentences(say("puzzle.second-stone"), say("lines.board.loose"));
    if (moves.length < 2) return tellAll(brief.slice(0, 1));
    return say(shape.marks_change ? "lines.turn.yours-with" : "lines.turn.yours", due);
  }

  /** @param {View} view */
  #draw(view) {
    this.#view = view;
    this.#board.show({ ...view, over: view.winner !== "undecided", loose: looseStone(view) });
    this.element.dataset.winner = view.winner;
    set(this.#analysis, { "aria-pressed": this.#analysing });
    const status = sentences(this.#steps.follow(view), this.#status(view));
    fill(this.#message, status);
    this.#onChange(view, { analysing: this.#analysing, played: this.#played });
    this.#think(view, status).catch((error) => fill(this.#message, sayError(error)));
  }

  /**
   * Searches in the background. The answer is dropped if the game has moved on.
   * @param {View} view @param {string} status
   */
  async #think(view, status) {
    if (this.#computer && this.#computersTurn(view)) {
      const after = await computerPlays(view, this.#computer.strength);
      this.#go(async (latest) => (latest === view ? after : undefined));
    } else if (this.#analysing && view.winner === "undecided") {
      fill(this.#message, sentences(status, say("lines.match.analysing")));
      const found = await this.#analyse(view);
      if (!found || this.#view !== view || !this.#analysing) return;
      const { values, undecided } = found;
      this.#board.showValues(values);
      noteAnalysed(view);
      const legend = Object.keys(values).length > 0 && say("lines.match.legend");
      const rest = undecided > 0 && say("lines.match.undecided", { count: undecided });
      fill(this.#message, sentences(status, legend, rest));
    }
  }

  /** @type {Promise<unknown>} */
  #searching = Promise.resolve();

  /** Waits for the search before, and skips a position that was only stepped past meanwhile. @param {View} view */
  #analyse(view) {
    const found = this.#searching.then(() => (this.#view === view ? analyse(view) : undefined));
    this.#searching = found.catch(() => {});
    return found;
  }
}
