// Zoom for the boards that are always drawn whole, such as cubes. The enlarged board scrolls in its frame.
import { button, el, enable } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";

const SCALES = [1, 1.6, 2.5, 4];

export class Magnifier {
  #level = 0;
  #out = button("−", () => this.zoom(-1), { "aria-label": say("lines.board.zoom-out"), "aria-disabled": true });
  #in = button("+", () => this.zoom(1), { "aria-label": say("lines.board.zoom-in") });
  #focus;

  /** @param {HTMLElement} layers @param {() => HTMLElement | undefined} focus The cell to zoom in on. */
  constructor(layers, focus) {
    this.#focus = focus;
    this.frame = el("div", { class: "magnifier" }, layers);
    this.controls = el("div", { class: "board-tools" }, this.#out, this.#in);
    this.layers = layers;
  }

  /** @param {number} steps Inward, if positive. */
  zoom(steps) {
    this.#level = Math.max(0, Math.min(SCALES.length - 1, this.#level + steps));
    this.layers.style.setProperty("--scale", String(SCALES[this.#level]));
    this.frame.classList.toggle("enlarged", this.#level > 0);
    enable(this.#out, this.#level > 0);
    enable(this.#in, this.#level < SCALES.length - 1);
    this.reveal(this.#focus());
  }

  /** Centres a cell that is out of sight. Unlike scrollIntoView, it leaves the page still. @param {HTMLElement} [node] */
  reveal(node) {
    if (!node || this.#level === 0) return;
    const [cell, frame] = [node.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    if (cell.left >= frame.left && cell.right <= frame.right && cell.top >= frame.top && cell.bottom <= frame.bottom)
      return;
    this.frame.scrollBy(
      cell.x - frame.x + (cell.width - frame.width) / 2,
      cell.y - frame.y + (cell.height - frame.height) / 2,
    );
  }
}
