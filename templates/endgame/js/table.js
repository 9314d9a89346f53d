// The table of patience, with the cards to come in place of its pile.

import { el, fill, set } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";
import { cardFace, cardName } from "../../patience/js/cards.js";
import { Table } from "../../patience/js/table.js";

/** @import { View } from "../../patience/js/engine.js" */

export class EndgameTable extends Table {
  #toCome = el("ol", { class: "to-come", "aria-label": say("table.to-come") });
  #cards;

  /** @param {string[]} cards All that are to come at the start. @param {(move: string) => void} [onMove] */
  constructor(cards, onMove) {
    super(onMove);
    this.#cards = cards;
    this.element.classList.add("endgame");
    this.element.querySelector(".pile")?.remove();
    this.element.querySelector(".hand")?.append(this.#toCome);
  }

  /** @override @param {View} view */
  show(view) {
    super.show(view);
    const later = this.#cards.slice(this.#cards.length - view.left + 1);
    fill(this.#toCome, ...later.map((code) => el("li", { "aria-label": cardName(code) }, cardFace(code))));
    set(this.#toCome, { hidden: !later.length });
  }
}
