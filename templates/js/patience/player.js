// One game of patience: the table, its toolbar, and its record in the log.
import { Attempt } from "../shell/attempt.js";
import { button, el, enable, fill, set } from "../shell/dom.js";
import { EngineFailure } from "../shell/engine.js";
import { createQueue } from "../shell/queue.js";
import { remember, setting } from "../shell/store.js";
import { sentence, words } from "../shell/text.js";
import { showCounts, showDeck } from "./counter.js";
import { hintFor, viewOf } from "./engine.js";
import { handleKey } from "./keys.js";
import { Table } from "./table.js";
import { goal, narration, prompt } from "./talk.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Help } from "../shell/history.js" */
/** @import { Deal, View } from "./engine.js" */

/**
 * @typedef {object} Sitting What a page tells the player about its game.
 * @property {string} id In the log of games.
 * @property {string} name For sharing.
 * @property {string} url Leads to the same deal.
 * @property {HTMLElement} header
 * @property {() => Child} [greeting] Shown before the first move, in place of the goal.
 * @property {() => Child[]} [onward] Offered when the game is over.
 * @property {() => void} [onSave]
 * @property {boolean} [openDeck]
 */

/** Long enough to see the last move land before the result covers it. */
const RESULT_DELAY_MS = 450;

export class Player {
  /** @type {string[]} */
  moves = [];
  #closed = new AbortController();
  #strip = el("div", { class: "strip" });
  #message = el("p", { class: "message", role: "status" });
  #enqueue = createQueue(this.#message);
  #greeting = el("span");
  #undo = button("Undo", () => this.undo());
  #restart = button("Restart", () => this.playOnFrom(0));
  #hint = button("Hint", () => this.#hintOrResult());
  #count = button("Count", () => this.#toggleCounter());

  /** @param {Deal} deal @param {Sitting} sitting */
  constructor(deal, sitting) {
    this.deal = deal;
    this.sitting = sitting;
    this.attempt = new Attempt(sitting.id);
    this.table = new Table((move) => this.play(move));
    const toolbar = el(
      "div",
      { class: "toolbar" },
      this.#undo,
      this.#restart,
      this.#hint,
      !sitting.openDeck && this.#count,
    );
    this.element = el(
      "div",
      { class: "player" },
      sitting.header,
      this.#strip,
      this.table.element,
      this.#message,
      toolbar,
    );
    this.#drawEarly();
    /** Settles once the engine has answered, or failed to. */
    this.ready = this.#resume();
    const { signal } = this.#closed;
    this.attempt.watch(() => this.#resume(), signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  close() {
    this.#closed.abort();
  }

  /** Draws the saved position, or the first card, without waiting for the engine. */
  #drawEarly() {
    const cards = words(this.deal.deck);
    const { moves, table } = this.attempt.game;
    const [left, ...grid] = table.split(",");
    const known = grid.length === 9 && grid.every((card) => !card || cards.includes(card));
    const remaining = known ? Number(left) : cards.length;
    this.moves = words(moves);
    this.#draw({
      result: "open",
      grid: known ? grid : Array(9).fill(""),
      card: cards[cards.length - remaining] ?? "",
      left: remaining,
      unseen: [],
      legal: [],
      lines: [],
      layout: this.deal.layout,
    });
    set(this.table.element, { "aria-busy": true });
  }

  #resume() {
    return this.#enqueue(async () => {
      this.moves = words(this.attempt.game.moves);
      try {
        this.#draw(await viewOf(this.deal, this.moves));
      } catch (error) {
        if (error instanceof EngineFailure) throw error;
        this.attempt.setAside();
        await this.#commit([]);
      }
    });
  }

  /** @param {string} move */
  play(move) {
    const control = this.table.controls.get(move);
    control?.classList.add("pending");
    this.#enqueue(() => this.#commit(this.moves, this.table.meaning(move))).then(() =>
      control?.classList.remove("pending"),
    );
  }

  undo() {
    this.#goBack("undos", () => this.moves.length - 1);
  }

  /** Starts another try after this many of the moves. @param {number} kept */
  playOnFrom(kept) {
    this.#goBack("retries", () => kept);
  }

  /** @param {keyof Help} help @param {() => number} kept */
  #goBack(help, kept) {
    this.table.forgetTap();
    this.#enqueue(async () => {
      if (!this.moves.length) return;
      this.attempt.tookHelp(help);
      await this.#commit(this.moves.slice(0, kept()));
    });
  }

  /** @param {string[]} moves @param {string} [move] One more, which the engine may refuse. */
  async #commit(moves, move) {
    const view = await viewOf(this.deal, moves, move);
    this.moves = move ? [...moves, move] : moves;
    this.attempt.record(this.moves, view.result, [view.left, ...view.grid].join());
    this.#draw(view);
    this.sitting.onSave?.();
    if (view.result === "open") return;
    setTimeout(() => this.table.view === view && this.element.isConnected && this.showResult(), RESULT_DELAY_MS);
  }

  /** @param {View} view */
  #draw(view) {
    set(this.table.element, { "aria-busy": undefined });
    this.table.show(view);
    this.#drawStrip();
    enable(this.#undo, this.moves.length > 0);
    enable(this.#restart, this.moves.length > 0);
    set(fill(this.#hint, view.result === "open" ? "Hint" : "Result"), { class: view.result !== "open" && "primary" });
    const { before, after } = narration(view);
    const spoken = (/** @type {string} */ text) => el("span", { class: "visually-hidden" }, text);
    // A greeting may hold buttons, and drawing it again as the engine arrives would lose a press on them.
    if (!this.moves.length && this.#message.contains(this.#greeting)) return;
    if (!this.moves.length) fill(this.#greeting, this.sitting.greeting?.() || goal(view));
    const shown = this.moves.length ? el("span", {}, prompt(view) || goal(view)) : this.#greeting;
    fill(this.#message, spoken(before), shown, spoken(after));
  }

  #drawStrip() {
    const { left = 0, unseen = [] } = this.table.view ?? {};
    const counting = setting("counter") === "on";
    const cards = words(this.deal.deck);
    set(this.#count, { "aria-pressed": counting });
    this.#strip.hidden = !this.sitting.openDeck && !counting;
    if (this.sitting.openDeck) showDeck(this.#strip, cards.slice(cards.length - left + 1));
    else showCounts(this.#strip, counting ? unseen : []);
  }

  #toggleCounter() {
    remember("counter", setting("counter") === "on" ? "off" : "on");
    this.#drawStrip();
  }

  #hintOrResult() {
    this.#enqueue(async () => {
      if (this.table.view?.result !== "open") return this.showResult();
      const asked = this.table.view;
      fill(this.#message, "Thinking…");
      // Not awaited: the player may move on while the search runs.
      hintFor(this.deal, this.moves, Boolean(this.sitting.openDeck)).then(
        ({ move, text }) => {
          if (this.table.view !== asked) return;
          this.attempt.tookHelp("hints");
          this.table.point(move);
          fill(this.#message, text);
        },
        (error) => fill(this.#message, sentence(error)),
      );
    });
  }

  async showResult() {
    await (await import("./ending.js")).showEnding(this);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target } = event;
    if (target !== document.body && !(target instanceof Node && this.element.contains(target))) return;
    handleKey(event, this.table, (move) => this.play(move), { u: () => this.undo(), h: () => this.#hintOrResult() });
  }
}
