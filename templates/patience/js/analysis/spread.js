// A small picture of a position. On a real table its squares and face-up card are buttons.
import { button, el, fill, set } from "../../../js/shell/dom.js";
import { say } from "../../../js/shell/words.js";
import { cardFace, cardName } from "../cards.js";
import { chanceInWords } from "./chance.js";

/** @import { Layout, Ranked } from "../engine.js" */

/** The names of the squares, top row first. @param {Layout} layout */
export function readingOrder({ board, squares }) {
  return board.flat().filter((name) => squares.includes(name));
}

export class Spread {
  #grid = el("div", { class: "spread-grid", role: "group", "aria-label": say("table.grid") });
  #unseen = el("span");
  /** The squares by name. They outlive each drawing, so that they keep the focus. @type {Map<string, HTMLElement>} */
  #squares = new Map();
  #taps;

  /** @param {{square: (name: string) => void, faceUp: () => void}} [taps] */
  constructor(taps) {
    this.#taps = taps;
    this.faceUp = place(taps?.faceUp);
    const label = el("span", { "aria-hidden": true }, say("analysis.face-up"));
    const hand = el("div", { class: "spread-hand" }, label, this.faceUp, this.#unseen);
    this.element = el("div", { class: "spread", hidden: true }, this.#grid, hand);
  }

  /**
   * @param {Map<string, string>} grid Each square's card, or "", in reading order.
   * @param {string | undefined} card "" once the deck is out, and undefined while it is not known.
   * @param {number} unseen
   */
  show(grid, card, unseen) {
    this.element.hidden = false;
    for (const [name, code] of grid) {
      const label = say("table.square", { square: name, card: cardName(code) });
      fill(set(this.#square(name), { "aria-label": label, "data-best": false }), code ? cardFace(code) : name);
    }
    const known = card ? say("table.face-up", { card: cardName(card) }) : say("analysis.deck-out");
    const wanted = card === undefined;
    set(this.faceUp, { "aria-label": wanted ? say("analysis.face-up-unknown") : known, "data-wanted": wanted });
    fill(this.faceUp, card ? cardFace(card) : wanted && "+");
    fill(this.#unseen, say("analysis.unseen", { count: unseen }));
  }

  /**
   * Writes each placement's chance on its square. Where a tap does not set the square up, it plays there.
   * @param {Ranked[]} moves @param {(ranked: Ranked) => void} play
   */
  mark(moves, play) {
    for (const [name, square] of this.#squares) {
      const ranked = moves.find(({ move }) => move === name);
      square.onclick = ranked && !this.#taps ? () => play(ranked) : null;
      set(square, { "data-playable": Boolean(square.onclick) });
      if (!ranked) continue;
      const chance = chanceInWords(ranked);
      const label = say("analysis.square-chance", { square: name, chance });
      set(square, { "aria-label": label, "data-best": ranked === moves[0] && ranked.chance > 0 });
      fill(square, `${name} `, el("b", {}, chance));
    }
  }

  /** Tells a screen reader whether the empty squares play the card, or open the pack. @param {boolean} plays */
  emptySquaresPlay(plays) {
    for (const square of this.#squares.values()) {
      set(square, { "aria-haspopup": plays && !square.querySelector(".card") ? undefined : "dialog" });
    }
  }

  /** @param {string} name */
  #square(name) {
    const taps = this.#taps;
    const square = this.#squares.get(name) ?? this.#grid.appendChild(place(taps && (() => taps.square(name))));
    this.#squares.set(name, square);
    return set(square, { "data-square": name });
  }
}

/** Where one card lies. @param {() => void} [tap] @returns {HTMLElement} */
function place(tap) {
  if (!tap) return el("div", { class: "place", role: "img" });
  return button("", tap, { class: "place", "aria-haspopup": "dialog" });
}
