// Draws the table for the player, replays and exercises, and reports what is tapped.
import { el, enable, fill, set } from "../../js/shell/dom.js";
import { list, say, sayParts } from "../../js/shell/words.js";
import { cardFace, cardName } from "./cards.js";
import { withMotion } from "./motion.js";

/** @import { Layout, Line, View } from "./engine.js" */

/** @type {Record<string, string>} */
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };
const DOUBLE_TAP_MS = 350;

/** A small card for each value that would complete a line. @param {number[]} needs */
function neededCards(needs) {
  const cards = needs.map((value) => el("i", {}, value === 1 ? say("card.letter.A") : String(value)));
  return el("span", { class: "needs" }, "+", ...cards);
}

/** @param {Line} line @returns {[string | HTMLElement, string]} The short note on its chip, and the key of the spoken one. */
function lineNotes({ state, needs, cards }) {
  if (state === "ready") return [say("table.chip.ready"), "table.line.ready"];
  if (state === "waiting") return [say("table.chip.waiting"), "table.line.waiting"];
  if (state === "stuck") return ["✕", "table.line.stuck"];
  if (needs.length) return [neededCards(needs), "table.line.needs"];
  return ["", cards ? "table.line.one-card" : "table.line.empty"];
}

export class Table {
  /** @type {Map<string, HTMLElement>} Every square, line and slide, by its move. */
  controls = new Map();
  /** @type {View | undefined} */
  view;
  #faceUp = el("div", { class: "face-up", role: "img" });
  #pile = el("div", { class: "pile", role: "img" });
  #hand = el("div", { class: "hand" }, this.#pile, this.#faceUp);
  #board = el("div", { class: "board", role: "group", "aria-label": say("table.grid") });
  element = el("div", { class: "table" }, this.#hand, this.#board);
  #lastTap = { move: "", time: 0 };
  #onMove;

  /** @param {(move: string) => void} [onMove] Without it, the table is only a picture. */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** @param {Layout} layout */
  #lay({ board, squares, slides }) {
    // The squares come first, for the Tab key and screen readers.
    const moves = board.flat().filter(Boolean);
    this.#board.append(
      ...moves.filter((move) => squares.includes(move)).map((move) => this.#control(move, "square")),
      ...moves.filter((move) => !squares.includes(move)).map((move) => this.#control(move, "line")),
    );
    if (this.#onMove && slides.length) this.#hand.append(this.#slidePad(slides));
  }

  /** @param {string} move @param {string} kind */
  #control(move, kind) {
    const attributes = { class: kind, "data-move": move };
    const role = kind === "square" && "img";
    // Even a dimmed control is tapped, so that the engine can say why the move is illegal.
    const live = { type: "button", onclick: () => this.#tap(move) };
    const node = this.#onMove ? el("button", { ...live, ...attributes }) : el("div", { role, ...attributes });
    if (kind !== "slide") node.style.gridArea = move;
    if (kind === "line" && this.#onMove) node.tabIndex = -1;
    this.controls.set(move, node);
    return node;
  }

  /** @param {string[]} slides */
  #slidePad(slides) {
    const arrows = slides.map((move) =>
      set(fill(this.#control(move, "slide"), ARROWS[move]), {
        "aria-label": say("table.slide", { way: say(`grid.way.${move}`) }),
      }),
    );
    return el("div", { class: "slides" }, el("span", {}, say("table.slides")), ...arrows);
  }

  /** Drops the second half of a double tap. @param {string} move */
  #tap(move) {
    const bounced = move === this.#lastTap.move && performance.now() - this.#lastTap.time < DOUBLE_TAP_MS;
    if (bounced && !(move in ARROWS)) return;
    this.#lastTap = { move, time: performance.now() };
    this.#onMove?.(move);
  }

  /** A tap on a card stands for clearing its line, when only one is ready. @param {string} move */
  meaning(move) {
    const ready = this.view?.lines.filter((line) => line.state === "ready" && line.squares.includes(move)) ?? [];
    return ready.length === 1 ? ready[0].move : move;
  }

  /**
   * The view with the face-up card drawn on an empty square, for a tap that the engine has yet to hear of.
   * @param {string} square @param {string[]} cards The whole deck.
   * @returns {View | undefined}
   */
  sketchOf(square, cards) {
    const { view } = this;
    const place = view?.layout?.squares.indexOf(square) ?? -1;
    if (!view?.card || view.grid[place] !== "") return;
    const grid = view.grid.map((card, i) => (i === place ? view.card : card));
    return { ...view, grid, left: view.left - 1, card: cards[cards.length - view.left + 1] ?? "" };
  }

  /** Makes the next tap count, even on the same square. */
  forgetTap() {
    this.#lastTap = { move: "", time: 0 };
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    const { layout } = view;
    if (!layout) return;
    if (!this.controls.size) this.#lay(layout);
    withMotion(this.element, () => {
      this.#showHand(view);
      for (const [i, square] of layout.squares.entries()) this.#showSquare(square, view.grid[i], view);
      for (const line of view.lines) this.#showLine(line);
    });
    for (const move of layout.slides) {
      const arrow = this.controls.get(move);
      if (!arrow) continue;
      enable(arrow, view.legal.includes(move));
      arrow.tabIndex = view.legal.includes(move) ? 0 : -1;
    }
    this.element.dataset.result = view.result;
    this.point("");
  }

  /** Rings the control of one move, or of none. @param {string} move */
  point(move) {
    for (const [name, node] of this.controls) node.classList.toggle("pointed", name === move);
  }

  /** @param {View} view */
  #showHand({ card, left }) {
    holdCard(this.#faceUp, card);
    set(this.#faceUp, { "aria-label": say(card ? "table.face-up" : "table.no-card", { card: cardName(card) }) });
    fill(this.#pile, ...sayParts("table.left", { number: el("b", {}, String(left)), count: left }));
    set(this.#pile, { "aria-label": say("table.left-spoken", { count: left }), "data-empty": left <= 1 });
  }

  /** @param {string} square @param {string} card @param {View} view */
  #showSquare(square, card, view) {
    const node = /** @type {HTMLElement} */ (this.controls.get(square));
    const ready = view.lines.some((line) => line.state === "ready" && line.squares.includes(square));
    holdCard(node, card);
    set(node, { "aria-label": say(ready ? "table.square-ready" : "table.square", { square, card: cardName(card) }) });
    node.classList.toggle("ready", ready);
  }

  /** @param {Line} line */
  #showLine(line) {
    const node = /** @type {HTMLElement} */ (this.controls.get(line.move));
    const [note, spoken] = lineNotes(line);
    fill(
      set(node, { "data-state": line.state, "data-filled": line.cards > 0 }),
      el("b", { "aria-hidden": true }, line.cards ? String(line.sum) : ""),
      el("small", { "aria-hidden": true }, note),
      el(
        "span",
        { class: "visually-hidden" },
        say(spoken, { line: line.name, sum: line.sum, values: list(line.needs.map(String), "list.or") }),
      ),
    );
    if (this.#onMove) node.tabIndex = line.state === "ready" ? 0 : -1;
  }
}

/** @param {HTMLElement} holder @param {string} card */
function holdCard(holder, card) {
  if ((holder.firstElementChild?.getAttribute("data-card") ?? "") !== card) fill(holder, card && cardFace(card));
}
