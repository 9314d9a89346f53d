// A whole game, against the computer or a friend, with analysis.
import { button, el, enable, fill, set } from "../../js/shell/dom.js";
import { createQueue } from "../../js/shell/queue.js";
import { say, sayError } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { analyse, computerPlays, viewAfter, viewBefore, viewOf } from "./engine.js";
import { ending, gameTitle, lastMoves, markSign, sentences, tellAll } from "./talk.js";

/** @import { Side, View } from "./engine.js" */

/** @typedef {{strength: string, side: Side}} Computer */

export class Match {
  #analysing = false;
  #message = el("p", { class: "message", role: "status" });
  #enqueue = createQueue(this.#message);
  #undo = button(say("lines.match.undo"), () => this.#takeBack());
  #analysis = button(say("lines.match.analysis"), () => this.#toggleAnalysis(), { "aria-pressed": false });
  /** @type {View | undefined} The game that a restart left, until the next move is made. */
  #left;
  #view;
  #board;
  #computer;
  #onChange;

  /**
   * @param {View} view
   * @param {Computer | undefined} computer
   * @param {(view: View) => void} onChange
   * @param {(view: View) => void} onSetUp The reader wants to set stones up from here.
   */
  constructor(view, computer, onChange, onSetUp) {
    this.#view = view;
    this.#computer = computer;
    this.#onChange = onChange;
    this.#board = new Board(view.shape, (move) => this.#play(move), this.#message);
    this.rules = tellAll(view.shape.rules);
    const restart = button(say("lines.match.restart"), () => this.#restart());
    const setUp = button(say("lines.match.set-up"), () => onSetUp(this.#view));
    const toolbar = el("div", { class: "toolbar" }, this.#undo, restart, setUp, this.#analysis);
    this.element = el(
      "div",
      { class: "player" },
      el("p", { class: "heading" }, gameTitle(view.shape)),
      this.#board.element,
      this.#message,
      toolbar,
    );
    this.#draw(view);
  }

  /** @param {View} view */
  #computersTurn(view) {
    return view.winner === "undecided" && view.turn === this.#computer?.side;
  }

  /** Draws the position that a step leads to, if any. @param {() => Promise<View | undefined>} next */
  #go(next) {
    this.#enqueue(() => next().then((view) => view && this.#draw(view)));
  }

  /** @param {string} move */
  #play(move) {
    this.#go(async () => {
      if (this.#computersTurn(this.#view)) return;
      const after = await viewOf(this.#view.game, this.#view.record, move);
      this.#left = undefined;
      return after;
    });
  }

  #restart() {
    this.#go(() => {
      if (this.#view.moves.length) this.#left ??= this.#view;
      return viewAfter(this.#view, 0);
    });
  }

  /** Takes back a restart, or else goes back to the last position in which a person was to move. */
  #takeBack() {
    this.#go(async () => {
      const left = this.#left;
      this.#left = undefined;
      return left ?? viewBefore(this.#view, this.#computer?.side);
    });
  }

  #toggleAnalysis() {
    this.#analysing = !this.#analysing;
    set(this.#analysis, { "aria-pressed": this.#analysing });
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
    if (moves.length < 2) return tellAll(brief.slice(0, 1));
    return say(shape.marks_change ? "lines.turn.yours-with" : "lines.turn.yours", due);
  }

  /** @param {View} view */
  #draw(view) {
    this.#view = view;
    this.#board.show({ ...view, over: view.winner !== "undecided" });
    this.element.dataset.winner = view.winner;
    enable(this.#undo, view.moves.length > 0 || Boolean(this.#left));
    fill(this.#message, this.#status(view));
    this.#onChange(view);
    this.#think(view).catch((error) => fill(this.#message, sayError(error)));
  }

  /** Searches in the background. The answer is dropped if the game has moved on. @param {View} view */
  async #think(view) {
    if (this.#computer && this.#computersTurn(view)) {
      const after = await computerPlays(view, this.#computer.strength);
      this.#go(async () => (this.#view === view ? after : undefined));
    } else if (this.#analysing && view.winner === "undecided") {
      fill(this.#message, sentences(this.#status(view), say("lines.match.analysing")));
      const { values, undecided } = await analyse(view);
      if (this.#view !== view || !this.#analysing) return;
      this.#board.showValues(values);
      const rest = undecided > 0 && say("lines.match.undecided", { count: undecided });
      fill(this.#message, sentences(this.#status(view), say("lines.match.legend"), rest));
    }
  }
}
