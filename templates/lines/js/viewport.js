// The part of a big board that is on the screen, and the ways to move it.
import { button, el } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";

/** @import { Shape } from "./engine.js" */

const ZOOM = { nearest: 7, farthest: 31, step: 4, start: 13 };
const FRAME_MARGIN = 3;
const DRAG_PX = 12;

/** The square around some points. @param {[number, number][]} points */
function extentOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  /** @type {[number, number]} */
  const middle = [Math.ceil((left + right) / 2), Math.ceil((bottom + top) / 2)];
  return { span: Math.max(right - left, top - bottom) + 1, middle };
}

export class Viewport {
  x = 0;
  y = 0;
  /** True from a drag until the next press, so that letting go places nothing. */
  dragged = false;
  #size;
  #whole;
  #redraw;

  /** @param {Shape} shape @param {() => void} redraw */
  constructor(shape, redraw) {
    const { endless, columns, rows, stones, across } = shape;
    const [width, height] = endless ? [Infinity, Infinity] : [columns.length, rows.length];
    this.#whole = { endless, width, height };
    this.#redraw = redraw;
    this.#size = endless ? ZOOM.start : Math.max(width, height);
    this.movable = stones && !Object.keys(across).length;
    this.#centre(0, 0);
  }

  get width() {
    return Math.min(this.#size, this.#whole.width);
  }

  get height() {
    return Math.min(this.#size, this.#whole.height);
  }

  /** Whether some of the board is out of sight. */
  get partial() {
    return this.width < this.#whole.width || this.height < this.#whole.height;
  }

  /** @param {number} x @param {number} y */
  #place(x, y) {
    const { endless, width, height } = this.#whole;
    this.x = endless ? x : Math.max(0, Math.min(width - this.width, x));
    this.y = endless ? y : Math.max(0, Math.min(height - this.height, y));
  }

  /** @param {number} x @param {number} y */
  #centre(x, y) {
    this.#place(x - (this.width >> 1), y - (this.height >> 1));
  }

  /** Takes in all these points of the endless board, with room around them, if they fit. @param {[number, number][]} points */
  frame(points) {
    const { span, middle } = extentOf(points);
    const size = span + 2 * FRAME_MARGIN;
    if (size > ZOOM.farthest) return;
    this.#size = Math.max(size, ZOOM.start);
    this.#centre(...middle);
  }

  /** Shows little more than these points. @param {[number, number][]} points */
  closeIn(points) {
    const { span, middle } = extentOf(points);
    this.#size = Math.max(span + 2, ZOOM.nearest);
    this.#centre(...middle);
    this.#redraw();
  }

  /** Moves as little as it must to show a point. @param {number} x @param {number} y */
  reveal(x, y) {
    this.#place(Math.max(x - this.width + 1, Math.min(x, this.x)), Math.max(y - this.height + 1, Math.min(y, this.y)));
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#place(this.x + dx, this.y + dy);
    this.#redraw();
  }

  /** @param {number} steps Inward, if positive. @param {[number, number]} [focus] */
  zoom(steps, focus = [this.x + (this.width >> 1), this.y + (this.height >> 1)]) {
    const { endless, width, height } = this.#whole;
    this.#size = Math.max(
      ZOOM.nearest,
      Math.min(endless ? ZOOM.farthest : Math.max(width, height), this.#size - steps * ZOOM.step),
    );
    this.#centre(...focus);
    this.#redraw();
  }

  /** Buttons for those who cannot drag. @param {() => [number, number] | undefined} focus What to zoom in on. */
  controls(focus) {
    /** @type {(sign: string, label: string, dx: number, dy: number) => HTMLElement} */
    const arrow = (sign, label, dx, dy) => button(sign, () => this.pan(dx, dy), { "aria-label": label, class: "pan" });
    return el(
      "div",
      { class: "board-tools" },
      arrow("←", say("lines.board.left"), -3, 0),
      arrow("→", say("lines.board.right"), 3, 0),
      button("−", () => this.zoom(-1), { "aria-label": say("lines.board.zoom-out") }),
      button("+", () => this.zoom(1, focus()), { "aria-label": say("lines.board.zoom-in") }),
      arrow("↑", say("lines.board.up"), 0, 3),
      arrow("↓", say("lines.board.down"), 0, -3),
    );
  }

  /** @param {HTMLElement} surface */
  followDrags(surface) {
    let from = { left: 0, top: 0, x: 0, y: 0 };
    surface.addEventListener("pointerdown", ({ clientX, clientY }) => {
      from = { left: clientX, top: clientY, x: this.x, y: this.y };
      this.dragged = false;
    });
    surface.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      const [right, down] = [clientX - from.left, clientY - from.top];
      if (!buttons || !this.partial || (!this.dragged && Math.hypot(right, down) < DRAG_PX)) return;
      this.dragged = true;
      const cell = surface.clientWidth / (this.width + 1);
      const [dx, dy] = [from.x - Math.round(right / cell) - this.x, from.y + Math.round(down / cell) - this.y];
      if (dx || dy) this.pan(dx, dy);
    });
  }
}
