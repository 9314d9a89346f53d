// A "win in N": the board, its toolbar, and its record in the log.
import { button, el, enable, fill, set, siteUrl } from "../shell/dom.js";
import { EngineFailure } from "../shell/engine.js";
import { createQueue } from "../shell/queue.js";
import { count, words } from "../shell/text.js";
import { Board } from "./board.js";
import { hintFor, respond, viewOf } from "./engine.js";
import { ending, gameTitle, lastTurn, rulesInWords, sideName } from "./talk.js";

/** @import { Attempt } from "../shell/attempt.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Puzzle, Standing } from "./engine.js" */

/** @typedef {{attempt: Attempt, name: string, url: string, onward: Child[]}} Sitting For a puzzle that is kept in the log. */

/** Long enough to see one's own move land before the reply, or the reply before the result. */
const BEAT_MS = 400;

const beat = () => new Promise((resolve) => setTimeout(resolve, BEAT_MS));

export class PuzzlePlayer {
  /** @type {string[]} The moves since the setup. */
  #played = [];
  /** @type {Standing | undefined} */
  #standing;
  #heading = el("p", { class: "heading" });
  #message = el("p", { class: "message", role: "status" });
  #enqueue = createQueue(this.#message);
  #retry = button("Try again", () => this.#enqueue(() => this.#restart()));
  #hint = button("Hint", () => this.#enqueue(() => this.#hintOrResult()));
  #puzzle;
  #sitting;
  #board;

  /** @param {Puzzle} puzzle @param {Sitting} [sitting] @param {Record<string, string>} [marks] To draw before the engine arrives. */
  constructor(puzzle, sitting, marks = {}) {
    this.#puzzle = puzzle;
    this.#sitting = sitting;
    this.#board = new Board(puzzle.shape, (move) => this.#enqueue(() => this.#play(move)), this.#message);
    this.#board.show({ marks, fouls: {}, last: [], lines: [] });
    this.rules = rulesInWords(puzzle.shape);
    fill(this.#heading, `Win in ${puzzle.win_in}`);
    const toolbar = el("div", { class: "toolbar" }, this.#retry, this.#hint);
    this.element = el("div", { class: "player" }, this.#heading, this.#board.element, this.#message, toolbar);
    this.ready = this.#enqueue(() => this.#resume());
    sitting?.attempt.watch(() => this.#enqueue(() => this.#resume()));
  }

  async #resume() {
    const saved = this.#sitting?.attempt.game;
    try {
      const standing = await respond(this.#puzzle, words(saved?.moves ?? ""));
      // Whether a move was refuted is known only at the moment of the reply.
      this.#draw(saved?.result === "lost" ? { ...standing, result: "lost" } : standing);
    } catch (error) {
      if (error instanceof EngineFailure || !saved?.moves) throw error;
      this.#sitting?.attempt.setAside();
      await this.#advance([]);
    }
  }

  /** @param {string} move */
  async #play(move) {
    if (this.#standing?.result !== "open") return;
    const { game, setup } = this.#puzzle;
    const view = await viewOf(game, `${setup} ${this.#played.join(" ")}`, move);
    this.#board.show(view);
    const { result } = await this.#advance(
      [...this.#played, move],
      view.winner === "undecided" && view.turn !== this.#standing.attacker,
    );
    if (result === "won") beat().then(() => this.#showResult());
  }

  async #restart() {
    this.#sitting?.attempt.tookHelp("retries");
    await this.#advance([]);
  }

  /** @param {string[]} played @param {boolean} [replyDue] */
  async #advance(played, replyDue) {
    if (replyDue) fill(this.#message, "…");
    const [standing] = await Promise.all([respond(this.#puzzle, played), replyDue && beat()]);
    this.#draw(standing);
    this.#sitting?.attempt.record(this.#played, standing.result);
    return standing;
  }

  /** @param {Standing} standing */
  #draw(standing) {
    const { view, result, attacker } = standing;
    const { setup, win_in, unique } = this.#puzzle;
    this.#standing = standing;
    this.#played = view.moves.slice(words(setup).length);
    this.#board.show(view);
    this.element.dataset.result = result;
    // "In" claims that no win is shorter, which is not always proved on a big board.
    fill(
      this.#heading,
      `${gameTitle(view.shape)}: ${sideName(this.#board.shape, attacker)} to win ${unique ? "in" : "within"} ${win_in}`,
    );
    fill(this.#message, this.#played.length ? this.#comment(standing) : this.rules);
    enable(this.#retry, this.#played.length > 0);
    set(this.#retry, { class: result === "lost" && "primary" });
    const over = result !== "open";
    set(fill(this.#hint, over && this.#sitting ? "Result" : "Hint"), {
      class: result === "won" && this.#sitting && "primary",
    });
    enable(this.#hint, !over || Boolean(this.#sitting));
  }

  /** @param {Standing} standing */
  #comment({ view, result, attacker, turnsLeft }) {
    const { shape } = this.#board;
    if (result === "won") return `✓ Solved. ${ending(shape, view)}`;
    const halfway = view.midTurn && result === "open";
    if (halfway) return "Now your second stone.";
    const reply =
      view.turn === attacker || view.winner !== "undecided"
        ? lastTurn(shape, view, attacker === "first" ? "second" : "first")
        : "";
    if (result === "open")
      return `${reply}${count(turnsLeft, "move")} left${view.mark && shape.marks_change ? `, with ${view.mark.toUpperCase()}` : ""}.`;
    return view.winner === "undecided" ? `✕ ${reply}Now there is no win in time.` : `✕ ${ending(shape, view)}`;
  }

  async #hintOrResult() {
    if (this.#standing?.result !== "open") return this.#showResult();
    const move = await hintFor(this.#puzzle, this.#played);
    this.#sitting?.attempt.tookHelp("hints");
    this.#board.point(move);
    fill(this.#message, `${move} wins in time.`);
  }

  async #showResult() {
    if (!this.#sitting || this.#standing?.result === "open") return;
    const { attempt, name, url, onward } = this.#sitting;
    const { game, setup, win_in } = this.#puzzle;
    const won = this.#standing?.result === "won";
    const misses = Math.min((won ? attempt.game.win?.retries : undefined) ?? attempt.game.retries, 9);
    const boast = {
      name,
      url,
      emoji: "❌".repeat(misses) + (won ? "🟩".repeat(win_in) : "❌"),
      words: `${won ? "Found" : "Missed"} the win in ${win_in}.`,
      replayUrl: siteUrl("lines/play/", { game, setup, replay: this.#played.join(" ") }),
    };
    (await import("../shell/result.js")).showResult(attempt, boast, ...onward);
  }
}

/** An exercise in an article. @param {HTMLElement} host */
export async function mount(host) {
  const { game = "", setup = "", moves = "", winIn } = host.dataset;
  const { shape } = await viewOf(game, "");
  const player = new PuzzlePlayer({ game, shape, setup, solution: moves, win_in: Number(winIn), unique: false });
  await player.ready;
  fill(host, player.element);
}
