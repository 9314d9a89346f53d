// The strip above the table: the card counter, or the whole deck laid face up.
import { el, fill } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";
import { cardLetter, cardName } from "./cards.js";

/** @param {HTMLElement} strip @param {number[]} unseen Face-down cards worth 1 to 10. */
export function showCounts(strip, unseen) {
  const entry = (/** @type {number} */ n, /** @type {number} */ i) =>
    el(
      "li",
      { class: n ? undefined : "gone" },
      el("b", {}, i ? String(i + 1) : say("card.letter.A")),
      el("span", { class: "visually-hidden" }, ": "),
      el("span", {}, `×${n}`),
    );
  fill(strip, el("ul", { class: "counts", "aria-label": say("table.unseen") }, ...unseen.map(entry)));
}

/** @param {HTMLElement} strip @param {string[]} cards Those still to come, in order. */
export function showDeck(strip, cards) {
  const entry = (/** @type {string} */ code) =>
    el("li", { class: /[DH]$/.test(code) ? "red" : undefined, "aria-label": cardName(code) }, cardLetter(code));
  fill(strip, el("ol", { class: "open-deck", "aria-label": say("table.to-come") }, ...cards.map(entry)));
}
