// The form that picks a game, from a menu or from its parts. Its markup is in ../picker.templ.
import { byId, el } from "../../js/shell/dom.js";
import { Refusal, say, sayError } from "../../js/shell/words.js";
import { gameTitle } from "./talk.js";

/** @import { View } from "./engine.js" */

const OTHER = "other";

/** The parts that each kind of board has, beside the length and the rule. @type {Record<string, string[]>} */
const PARTS = {
  flat: ["columns", "rows", "edges"],
  cube: ["columns", "rows", "layers"],
  hypercube: ["columns", "rows", "layers"],
  endless: [],
};

const part = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (byId(`game-${name}`));

export class GamePicker {
  #menu = /** @type {HTMLSelectElement} */ (byId("games"));

  constructor() {
    const other = /** @type {HTMLOptionElement} */ (this.#menu.lastElementChild);
    other.hidden = other.disabled = false;
    this.#menu.form?.addEventListener("change", () => this.#showParts());
    // Going back may restore the form's values, which fires no change.
    addEventListener("pageshow", () => this.#showParts());
  }

  /** The game as a link spells it. */
  get game() {
    if (this.#menu.value !== OTHER) return this.#menu.value;
    const [board, columns, rows, layers] = ["board", "columns", "rows", "layers"].map((name) => part(name).value);
    const further = { cube: [layers], hypercube: [layers, layers] }[board] ?? [];
    const size = board === "endless" ? board : [columns, rows, ...further].map(Number).join("x");
    const edges = board === "flat" && part("edges").value;
    return [size, `k${Number(part("length").value)}`, edges, part("rule").value].filter(Boolean).join("-");
  }

  /** Sets the form to a game. @param {View} view */
  show({ game, shape, parts }) {
    for (const [name, value] of Object.entries(parts ?? {})) part(name).value = value;
    const listed = [...this.#menu.options].some(({ value }) => value === game);
    if (!listed && !parts) this.#menu.prepend(el("option", { value: game }, gameTitle(shape)));
    this.#menu.value = listed || !parts ? game : OTHER;
    this.#showParts();
  }

  #showParts() {
    part("parts").hidden = part("parts").disabled = this.#menu.value !== OTHER;
    for (const name of ["columns", "rows", "layers", "edges"]) {
      const unused = !PARTS[part("board").value].includes(name);
      part(name).disabled = unused;
      part(name).closest("label")?.toggleAttribute("hidden", unused);
    }
  }
}

/**
 * Makes a form lead to an address, or say why it cannot.
 * @param {string} form Its id. @param {() => Promise<string>} address
 */
export function submitTo(form, address) {
  byId(form).addEventListener("submit", async (event) => {
    event.preventDefault();
    const complaint = byId(`${form}-error`);
    complaint.textContent = "";
    try {
      location.assign(await address());
    } catch (error) {
      // The reader picked the game's parts, and never saw it spelled out.
      const impossible = error instanceof Refusal && error.fact.key === "lines.error.game";
      complaint.textContent = impossible ? say("lines.error.picked", error.fact.args) : sayError(error);
    }
  });
}
