// Dialogs that show the pack, to choose one card or to mark several.
import { closeDialog, openDialog } from "../../../js/shell/dialog.js";
import { button, el, enable, fill, set } from "../../../js/shell/dom.js";
import { say, sayError } from "../../../js/shell/words.js";
import { cardLetter, cardName } from "../cards.js";

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One suit. It is a single Tab stop, and the arrows move within it. @param {string} suit Empty for the jokers. @param {HTMLElement[]} cards */
function suitRow(suit, cards) {
  /** @param {EventTarget | null} stop */
  const stopAt = (stop) => {
    for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = cards.indexOf(/** @type {HTMLElement} */ (event.target));
    cards.at((from + ARROWS[event.key]) % cards.length)?.focus();
  };
  stopAt(cards[0]);
  const label = say(suit ? `card.suit.${suit}` : "card.joker");
  const row = el(
    "div",
    { class: "suit", role: "toolbar", "aria-label": label, "data-suit": suit, onkeydown },
    ...cards,
  );
  row.addEventListener("focusin", ({ target }) => stopAt(target));
  return row;
}

/** @param {string[]} pack @param {string[]} taken Cards that lie elsewhere. @param {(code: string) => void} tap */
function packOf(pack, taken, tap) {
  const suitOf = (/** @type {string} */ code) => (code[1] in SUITS ? code[1] : "");
  const buttons = new Map(
    pack.map((code) => {
      // The selector keeps a phone from drawing the suit as an emoji.
      const face = cardLetter(code) + (suitOf(code) && `${SUITS[code[1]]}\ufe0e`);
      const card = button("", () => tap(code), { "data-face": face, "aria-label": cardName(code), "data-pick": code });
      enable(card, !taken.includes(code));
      return [code, card];
    }),
  );
  const rows = [...new Set(pack.map(suitOf))].map((suit) =>
    suitRow(
      suit,
      [...buttons].filter(([code]) => suitOf(code) === suit).map(([, card]) => card),
    ),
  );
  return { buttons, element: el("div", { class: "pack" }, ...rows) };
}

/**
 * @typedef {object} Pack
 * @property {string[]} pack
 * @property {string[]} taken Those that lie in sight, and cannot be chosen.
 * @property {string[]} gone
 */

/**
 * @param {Pack & {title: string, none: string}} choice `none` labels the choice of no card.
 * @param {(code: string) => void} chosen Is given "" for no card.
 */
export function pickCard({ title, none, pack, taken, gone }, chosen) {
  /** @param {string} code */
  const choose = (code) => {
    closeDialog();
    chosen(code);
  };
  const { buttons, element } = packOf(pack, taken, choose);
  for (const [code, card] of buttons) {
    if (gone.includes(code))
      set(card, { class: "gone", "aria-label": say("analysis.card-gone", { card: cardName(code) }) });
  }
  const noCard = button(none, () => choose(""));
  openDialog(title, element, el("div", { class: "actions" }, noCard));
}

/**
 * @param {Pack & {others: (marked: string[]) => Promise<string[]>}} choice `others` gives the rest of the cards in play.
 * @param {(gone: string[]) => void} changed Hears of every tap.
 */
export function markGone({ pack, taken, gone, others }, changed) {
  let marked = gone;
  const count = el("p", { role: "status" });
  const { buttons, element } = packOf(pack, taken, (code) => {
    mark(marked.includes(code) ? marked.filter((card) => card !== code) : [...marked, code]);
  });
  const draw = () => {
    for (const [code, card] of buttons) set(card, { "aria-pressed": marked.includes(code) });
    fill(count, say("analysis.gone", { count: marked.length }));
  };
  /** @param {string[]} codes */
  const mark = (codes) => {
    marked = codes;
    draw();
    changed(marked);
  };
  const swap = button(say("analysis.swap"), () => others(marked).then(mark, (error) => fill(count, sayError(error))));
  const done = button(say("analysis.done"), closeDialog, { class: "primary" });
  const help = el("p", { class: "help" }, say("analysis.gone-help"));
  draw();
  openDialog(say("analysis.gone-title"), help, element, count, el("div", { class: "actions" }, swap, done));
}
