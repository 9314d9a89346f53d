// Draws any line game's board, and reports the cells that are picked.
import { button, el, fill, set, svg } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";
import { labelsAt, nameAt, pointOf } from "./grid.js";
import { shortcutOf } from "./keys.js";
import { Magnifier } from "./magnifier.js";
import { markName, positionInWords, valueInWords } from "./talk.js";
import { Viewport } from "./viewport.js";

/** @import { Note, Shape, Value, View } from "./engine.js" */

/**
 * @typedef {object} Extras
 * @property {string[]} [legal]
 * @property {string} [mark]
 * @property {boolean} [over]
 * @property {boolean} [editable] Any full cell may be picked.
 * @property {string} [loose] The one full cell that may be picked, to take its stone back.
 * @property {Note} [note]
 */
/** @typedef {Pick<View, "marks" | "fouls" | "last" | "lines"> & Extras} Picture */
/** @typedef {{node: HTMLElement, i: number, j: number, layer: string, ghost: boolean}} Slot A place on the screen. */

/** A finger cannot be sure of a cell narrower than this, so it must tap twice. */
const SURE_TOUCH_PX = 34;

/** A second tap on a cell within this time is the same tap. */
const DOUBLE_TAP_MS = 600;

/** The most columns that a phone shows at a size for fingers. */
const ROOMY_COLUMNS = 8;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Board {
  /** @type {Picture} */
  #picture = { marks: {}, fouls: {}, last: [], lines: [] };
  /** @type {Record<string, Value>} */
  #values = {};
  /** @type {Slot[]} */
  #slots = [];
  /** @type {{node: HTMLElement, text: () => string}[]} */
  #labels = [];
  #layers = el("div", { class: "layers", role: "group", "aria-label": say("lines.board.label") });
  #summary = el("p", { class: "visually-hidden" });
  #overlay = svg("svg", { class: "across", "aria-hidden": true });
  #prompt = el("strong", { class: "prompt" });
  #due = el("span", { class: "cell", role: "img" });
  #sent = { move: "", at: 0 };
  #magnifier;
  #laidOut = "";
  #cursor = "";
  #aimed = "";
  #pointed = "";
  #mark = "x";
  #touching = false;
  #onMove;
  #message;

  /**
   * @param {Shape} shape
   * @param {(move: string) => void} [onMove] Without it, the board is only a picture.
   * @param {HTMLElement} [message] Where to ask for a second tap.
   */
  constructor(shape, onMove, message) {
    this.shape = shape;
    this.#onMove = onMove;
    this.#message = message;
    const viewport = new Viewport(this.shape, () => this.#paint());
    this.viewport = viewport;
    viewport.followDrags(this.#layers);
    set(this.#layers, {
      onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
        this.#touching = pointerType === "touch";
      },
      onkeydown: (event) => this.#onKey(event),
    });
    const crowded = shape.layers.length > 1 || shape.columns.length > ROOMY_COLUMNS;
    if (crowded && !viewport.movable) this.#magnifier = new Magnifier(this.#layers, () => this.#nodeOf(this.#focus()));
    this.element = el(
      "div",
      { class: `table lines-table ${this.shape.stones ? "stones" : "marks"}` },
      this.#summary,
      this.#magnifier?.frame ?? this.#layers,
      this.#magnifier?.controls,
      viewport.movable && viewport.controls(() => this.#focusPoint()),
      onMove && shape.marks_change && el("div", { class: "board-tools due" }, say("lines.board.due"), this.#due),
      onMove && shape.choices.length > 0 && this.#markPicker(),
    );
    this.#paint();
  }

  /** The cell that a zoom closes in on, if any. */
  #focus() {
    return this.#aimed || this.#pointed || this.#picture.last[0] || this.#cursor;
  }

  #focusPoint() {
    return this.#focus() ? pointOf(this.shape, this.#focus()) : undefined;
  }

  #markPicker() {
    const choices = this.shape.choices.map((mark) =>
      button(say(`lines.board.place.${mark}`), () => this.#pickMark(mark), {
        "data-pick": mark,
        "aria-pressed": mark === this.#mark,
      }),
    );
    return el("div", { class: "board-tools" }, ...choices);
  }

  /** @param {string} mark */
  #pickMark(mark) {
    this.#mark = mark;
    for (const node of this.element.querySelectorAll("[data-pick]"))
      set(node, { "aria-pressed": node.getAttribute("data-pick") === mark });
    this.#paint();
  }

  /** @param {string} cell */
  #moveAt(cell) {
    return this.shape.choices.length ? `${cell}=${this.#mark}` : cell;
  }

  /** @param {Picture} picture */
  show(picture) {
    const cells = Object.keys(picture.marks);
    // A position that arrives whole, unlike a first move, may lie anywhere.
    if (this.shape.endless && cells.length > 1 && !Object.keys(this.#picture.marks).length)
      this.viewport.frame(cells.map((cell) => pointOf(this.shape, cell)));
    this.#picture = picture;
    this.#values = {};
    this.#aimed = this.#pointed = this.#sent.move = "";
    this.#prompt.remove();
    const due = picture.over ? undefined : picture.mark;
    set(this.#due, { "data-mark": due, "aria-label": markName(this.shape, due) });
    for (const cell of picture.last) this.viewport.reveal(...pointOf(this.shape, cell));
    this.#summary.textContent = positionInWords(this.shape, picture.marks);
    this.#paint();
    this.#magnifier?.reveal(this.#nodeOf(picture.last[0]));
  }

  /** @param {Record<string, Value>} values By move. */
  showValues(values) {
    this.#values = values;
    this.#paint();
  }

  /** Rings a move's cell, and takes up its mark. @param {string} move */
  point(move) {
    const [cell, mark = this.#mark] = move.split("=");
    this.#pointed = cell;
    this.viewport.reveal(...pointOf(this.shape, cell));
    this.#pickMark(mark);
    this.#magnifier?.reveal(this.#nodeOf(cell));
  }

  /** @param {HTMLElement} node @param {MouseEvent} event */
  #pick(node, { detail, timeStamp }) {
    const cell = node.dataset.cell ?? "";
    const byPointer = detail > 0;
    if (byPointer && this.viewport.dragged) return;
    this.#cursor = cell;
    const move = this.#moveAt(cell);
    const { over, marks, loose } = this.#picture;
    const editable = this.#picture.editable || cell === loose;
    const repeated = (move === this.#sent.move || cell === loose) && timeStamp - this.#sent.at < DOUBLE_TAP_MS;
    // Such a tap can change nothing, so the verdict or the reply stays in view.
    if (over || (marks[cell] && !editable) || repeated) return;
    if (byPointer && this.#touching && node.offsetWidth < SURE_TOUCH_PX && cell !== this.#aimed) {
      this.#aimed = cell;
      this.#paint();
      this.#message?.append(
        fill(this.#prompt, say(editable ? "lines.setup.tap-again" : "lines.board.tap-again", { cell })),
      );
      return;
    }
    this.#sent = { move, at: timeStamp };
    this.#onMove?.(move);
  }

  /** Arrows move the cursor, Page Up and Page Down change layer, X and O pick a mark, and + and − zoom. @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    const slot = this.#slots.find(({ node }) => node === target);
    if (!slot || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcutOf(event);
    if (this.shape.choices.includes(shortcut)) return this.#pickMark(shortcut);
    if (shortcut === "+" || shortcut === "-")
      return this.#zoomOn(slot.node.dataset.cell ?? "", shortcut === "+" ? 1 : -1);
    const deeper = { PageDown: 1, PageUp: -1 }[key] ?? 0;
    if (!(key in ARROWS) && !deeper) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[key] ?? [0, 0];
    const [x, y] = [this.viewport.x + slot.i + dx, this.viewport.y + slot.j + dy];
    const layer = this.shape.layers[this.shape.layers.indexOf(slot.layer) + deeper];
    if (layer === undefined || !nameAt(this.shape, x, y)) return;
    this.#cursor = nameAt(this.shape, x, y) + layer;
    this.viewport.reveal(x, y);
    this.#paint();
    this.#nodeOf(this.#cursor)?.focus();
  }

  /** Zooms, and keeps the keyboard's focus on a cell. @param {string} cell @param {number} steps */
  #zoomOn(cell, steps) {
    this.#cursor = cell;
    if (this.viewport.movable) this.viewport.zoom(steps, pointOf(this.shape, cell));
    this.#magnifier?.zoom(steps);
    this.#magnifier?.reveal(this.#nodeOf(cell));
    this.#nodeOf(cell)?.focus();
  }

  /** @param {string} cell */
  #nodeOf(cell) {
    return this.#slots.find(({ node, ghost }) => !ghost && node.dataset.cell === cell)?.node;
  }

  /** Makes the elements for the viewport's size. Panning only relabels them, so a drag is never cut off. */
  #layOut() {
    const { width, height } = this.viewport;
    const { across, stones, layers, layers_across: layersAcross } = this.shape;
    const [side, top] = [Number("-1,0" in across), Number("0,-1" in across)];
    const [columns, rows] = [width + 2 * side + Number(stones), height + 2 * top + Number(stones)];
    this.#slots = [];
    this.#labels = [];
    const label = (/** @type {() => string} */ text) => {
      this.#labels.push({ node: el("span", { class: "coordinate", "aria-hidden": true }), text });
      return this.#labels[this.#labels.length - 1].node;
    };
    const grids = layers.map((layer) => {
      const grid = el("div", {
        class: "layer",
        "data-label": layer && say("lines.board.layer", { layer: layer.slice(1) }),
      });
      for (let j = height - 1 + top; j >= -top; j--) {
        if (stones) grid.append(label(() => (j < 0 || j >= height ? "" : this.#coordinates(0, j)[1])));
        for (let i = -side; i < width + side; i++) grid.append(this.#addSlot(i, j, layer));
      }
      for (let i = -side - 1; stones && i < width + side; i++)
        grid.append(label(() => (i < 0 || i >= width ? "" : this.#coordinates(i, 0)[0])));
      return grid;
    });
    const spacing = layers.length > 1 ? 0.6 : 0;
    const sizes = {
      columns,
      across: layersAcross,
      wide: layersAcross * (columns + spacing),
      tall: Math.ceil(layers.length / layersAcross) * (rows + spacing),
    };
    for (const [name, value] of Object.entries(sizes)) this.#layers.style.setProperty(`--${name}`, String(value));
    fill(this.#layers, ...grids, this.#overlay);
  }

  /** @param {number} i @param {number} j */
  #coordinates(i, j) {
    return labelsAt(this.shape, this.viewport.x + i, this.viewport.y + j);
  }

  /** @param {number} i @param {number} j @param {string} layer */
  #addSlot(i, j, layer) {
    const ghost = i < 0 || j < 0 || i >= this.viewport.width || j >= this.viewport.height;
    if (!ghost && !nameAt(this.shape, i, j)) return el("span");
    /** @type {HTMLElement} */
    const node =
      this.#onMove && !ghost
        ? el("button", { type: "button", class: "cell", onclick: (event) => this.#pick(node, event) })
        : el("span", { class: ghost ? "cell ghost" : "cell", "aria-hidden": true });
    this.#slots.push({ node, i, j, layer, ghost });
    return node;
  }

  #paint() {
    const size = `${this.viewport.width}x${this.viewport.height}`;
    if (size !== this.#laidOut) this.#layOut();
    this.#laidOut = size;
    this.#layers.classList.toggle("partial", this.viewport.partial);
    for (const { node, text } of this.#labels) node.textContent = text();
    for (const slot of this.#slots) this.#paintSlot(slot);
    if (this.#onMove) {
      // One stop for the Tab key; the arrows do the rest.
      const cells = this.#slots.filter(({ ghost }) => !ghost).map(({ node }) => node);
      const stop = this.#nodeOf(this.#cursor) ?? cells[this.shape.layers.length > 1 ? 0 : cells.length >> 1];
      for (const node of cells) node.tabIndex = node === stop ? 0 : -1;
    }
    if (this.shape.layers.length > 1) requestAnimationFrame(() => this.#joinLayers());
  }

  /** @param {Slot} slot */
  #paintSlot({ node, i, j, layer, ghost }) {
    const { shape } = this;
    const { marks, fouls, last, lines, legal, loose, note } = this.#picture;
    const [x, y] = [this.viewport.x + i, this.viewport.y + j];
    const cell = ghost ? shape.across[`${x},${y}`] : nameAt(shape, x, y) + layer;
    const value = ghost ? undefined : this.#values[this.#moveAt(cell)];
    const [sign, verdict] = value ? valueInWords(value) : [];
    const strokes = lines.flat().filter((stroke) => stroke.cell === cell && !ghost);
    const [aimX, aimY] = this.#aimed ? pointOf(shape, this.#aimed) : [];
    const notes = [
      markName(shape, marks[cell]),
      last.includes(cell) && say("lines.board.just-played"),
      fouls[cell] && say("lines.board.foul", { foul: fouls[cell] }),
      note?.points.includes(cell) && say("lines.board.threatened"),
      verdict,
    ];
    const barred = !shape.endless && legal && !legal.includes(cell) && cell !== loose;
    const edges = {
      left: !nameAt(shape, x - 1, y),
      right: !nameAt(shape, x + 1, y),
      top: !nameAt(shape, x, y + 1),
      bottom: !nameAt(shape, x, y - 1),
    };
    set(node, {
      "data-cell": !ghost && cell,
      "data-mark": marks[cell],
      "data-note": sign ?? (fouls[cell] ? "✕" : shape.stones && !ghost ? "" : cell.split(".")[0]),
      "data-value": value?.result ?? (fouls[cell] && "foul"),
      "data-edge":
        shape.stones &&
        Object.entries(edges)
          .flatMap(([edge, is]) => (is ? edge : []))
          .join(" "),
      "data-aim": cell === this.#aimed ? "cell" : shape.stones && (x === aimX || y === aimY) && "line",
      "data-shape": !ghost && (note?.stones.includes(cell) ? "stone" : note?.points.includes(cell) && "point"),
      "data-last": last.includes(cell),
      // A tap still reaches the engine, which says why the cell cannot be played.
      "aria-disabled": (node.matches("button") && barred) || undefined,
      "aria-label": node.matches("button") ? [cell, ...notes].filter(Boolean).join(", ") : undefined,
    });
    node.classList.toggle("pointed", cell === this.#pointed && !ghost);
    node.classList.toggle("in-line", strokes.length > 0);
    if (shape.layers.length > 1) return;
    // Each cell draws its own piece of a line, so a line shows even where it wraps.
    fill(node, ...strokes.map(({ dx, dy }) => el("i", { "data-slope": dy ? (dx ? dx * dy : "upright") : 0 })));
  }

  /** Draws finished lines from layer to layer. */
  #joinLayers() {
    const frame = this.#layers.getBoundingClientRect();
    const centre = (/** @type {{cell: string}} */ { cell }) => {
      const box = this.#nodeOf(cell)?.getBoundingClientRect() ?? frame;
      return `${box.x + box.width / 2 - frame.x},${box.y + box.height / 2 - frame.y}`;
    };
    set(this.#overlay, { viewBox: `0 0 ${frame.width} ${frame.height}` });
    fill(this.#overlay, ...this.#picture.lines.map((line) => svg("polyline", { points: line.map(centre).join(" ") })));
  }
}
