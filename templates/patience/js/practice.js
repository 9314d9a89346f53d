// "Find the move", as the controller sees it: one move in a position from a deal, with the deck hidden.
import { aboutTheme } from "../../js/practice/links.js";
import { el } from "../../js/shell/dom.js";
import { percent, tokens } from "../../js/shell/text.js";
import { capital, say } from "../../js/shell/words.js";
import { drawComparison } from "./comparison.js";
import { showCounts } from "./counter.js";
import { compareMoves, hintFor, rankMoves, readDeal, viewOf } from "./engine.js";
import { handleKey, keyList, skipToGrid } from "./keys.js";
import { kind as patience } from "./kind.js";
import { Table } from "./table.js";
import { goal } from "./talk.js";

/** @import { Controls, Face, Kind, State } from "../../js/shell/kinds.js" */
/** @import { Layout, View } from "./engine.js" */

/**
 * @typedef {object} Position
 * @property {string} variant
 * @property {string} seed
 * @property {string} [deck] In place of the seed, for a typed deck.
 * @property {string} moves The play so far.
 * @property {Layout} [layout]
 * @property {string} squares From a1 to c3, with "." for empty.
 * @property {string} card
 * @property {number[]} unseen
 * @property {Record<string, number>} chances Of winning, after each legal move.
 * @property {string[]} best The right answers, best first.
 * @property {string} usual A tempting move that is worse.
 * @property {string[]} [themes]
 * @property {boolean} [own] It is from the player's own game, so the coach judges it, and `usual` is what they played.
 *
 * @typedef {State & {view: View, bestAction?: string}} Moment
 */

/** A move that is this close to the best is right too. */
const ACCEPTED = 0.01;

/** @param {Pick<Position, "variant" | "seed" | "deck">} position */
const dealOf = ({ variant, seed, deck }) => readDeal({ variant, seed, deck });

/** @param {Position} position @param {string} [move] */
async function viewAfter(position, move) {
  return viewOf(await dealOf(position), tokens(position.moves), move);
}

/** @param {Position} position @param {string[]} moves One at most. @returns {Promise<Moment>} */
async function stateAfter(position, moves) {
  const [move] = moves;
  const view = await viewAfter(position, move);
  if (!move) return { moves, view, result: "open" };
  const result = position.best.includes(move) ? "won" : "lost";
  const { action: bestAction } = await viewAfter(position, position.best[0]);
  // The next card has no part in the answer.
  const card = view.layout?.squares.includes(move) ? "" : view.card;
  return { moves, result, bestAction, view: { ...view, card, result } };
}

/** @param {Position} position @param {Moment} moment */
function verdict({ best, chances, own }, { moves: [move], result, bestAction = "" }) {
  const args = { chance: percent(chances[move] ?? 0), best: percent(chances[best[0]]), action: bestAction };
  if (result === "lost") return say(own ? "find-move.wrong-by-coach" : "find-move.wrong", args);
  return say(own ? "find-move.right-by-coach" : "find-move.right", args);
}

/** @param {Position} position @param {Controls} controls @returns {Face<Moment>} */
function createFace(position, controls) {
  const { squares, card, unseen, layout } = position;
  const play = (/** @type {string} */ move) => controls.play(move);
  const table = new Table(play);
  const strip = el("div", { class: "strip" });
  const options = position.variant.split("-");
  const heading = [
    capital(say("variant.divisor", { divisor: options[0] })),
    !options.includes("diag") && say("variant.no-diag"),
    ...options.slice(1).map((option) => option !== "diag" && say(`variant.${option}`)),
  ]
    .filter(Boolean)
    .join(" · ");
  showCounts(strip, unseen);
  skipToGrid(table);

  return {
    board: table.element,
    above: strip,
    below: keyList(Boolean(layout?.slides.length)),
    goal: say("find-move.goal"),
    sketch() {
      const grid = tokens(squares).map((code) => (code === "." ? "" : code));
      const left = unseen.reduce((sum, count) => sum + count, card ? 1 : 0);
      table.show({ result: "open", grid, card, left, unseen, legal: [], lines: [], layout });
      return { heading };
    },
    show(moment) {
      table.show(moment.view);
      if (moment.result === "lost") table.point(position.best[0]);
      return { heading, message: moment.result === "open" ? "" : verdict(position, moment) };
    },
    point: (move) => table.point(move),
    meaning: (tap) => table.meaning(tap),
    forgetTap: () => table.forgetTap(),
    onKey: (event) => handleKey(event, table, play, { u: () => controls.undo(), h: () => controls.help() }),
  };
}

/**
 * Sets a wrong answer beside the best move, or a right one beside the tempting move.
 * @param {Position} position @param {Moment} moment
 */
async function explain(position, { moves: [move], result }) {
  const { best, usual, chances, own } = position;
  const [worse, better] = result === "won" ? [usual, move] : [move, best[0]];
  const titles = [
    say("review.yours", { chance: percent(chances[worse]) }),
    say("review.coach", { chance: percent(chances[better]) }),
  ];
  const comparison = await compareMoves(await dealOf(position), position.moves, worse, better);
  // A comparison always speaks of the worse move as the player's, and of the better as the coach's.
  const supposed = result === "won" && el("p", {}, say(own ? "find-move.as-played" : "find-move.suppose"));
  return el("div", {}, supposed, drawComparison(comparison, titles));
}

/**
 * Makes a position of a costly move, as mistakes.js spells it, unless the coach no longer thinks it a mistake.
 * @param {string} text @returns {Promise<Position | undefined>}
 */
async function recall(text) {
  const [variant, seed, deck, moves, usual] = text.split(";");
  const deal = await dealOf({ variant, seed, deck });
  const { grid, card, unseen, layout } = await viewOf(deal, tokens(moves));
  const ranked = (await rankMoves({ ...deal, moves })).moves;
  const chances = Object.fromEntries(ranked.map(({ move, chance }) => [move, chance]));
  const best = ranked.filter(({ chance }) => ranked[0].chance - chance <= ACCEPTED).map(({ move }) => move);
  if (!(usual in chances) || best.includes(usual)) return;
  const squares = grid.map((code) => code || ".").join(" ");
  return { variant, seed, deck, moves, layout, squares, card, unseen, chances, best, usual, own: true };
}

/** @type {Kind<any, any>} */
export const kind = {
  ...patience,
  face: createFace,
  stateAfter,
  play: async (position, { result }, move) => (result === "open" ? stateAfter(position, [move]) : undefined),
  async hint(position) {
    const [[move], [theme]] = [position.best, position.themes];
    const { action = "" } = await viewAfter(position, move);
    return { move, text: say("table.played", { action }), nudge: theme && aboutTheme(theme) };
  },
  daily: (position) => ({
    name: "",
    about: "",
    rules: [goal(position), ...["deal.rules.place", "deal.rules.values", "find-move.rules"].map((key) => say(key))],
  }),
  prepare: async (position) => hintFor(await dealOf(position), [], false), // a hint fetches the coach
  explain,
  recall,
  dwellsOnLoss: true,
};
