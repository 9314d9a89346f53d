// Patience, as the controller sees it.
import { list, say, sayDate } from "../../js/shell/words.js";
import { hintFor, readDeal, viewOf } from "./engine.js";
import { createFace } from "./player.js";
import { goal } from "./talk.js";

/** @import { Kind, State } from "../../js/shell/kinds.js" */
/** @import { Deal, View } from "./engine.js" */

/**
 * @typedef {Deal & {faceUp?: boolean, difficulty?: number, sound_streak?: number}} Game
 * @typedef {State & {view: View}} Moment
 */

/** @param {string[]} moves @param {View} view @returns {Moment} */
function moment(moves, view) {
  return { moves, view, result: view.result, sketch: [view.left, ...view.grid].join() };
}

/** @param {Game} game */
export const idOf = ({ variant, seed, deck, faceUp }) => `${faceUp ? "open" : "deal"}/${variant}/${seed || deck}`;

/** The rules in a few words. Diagonals usually count, so only their absence is told. @param {string} variant */
function whatDiffers(variant) {
  const [divisor, ...options] = variant.split("-");
  const unusual = options.includes("diag") ? options.filter((option) => option !== "diag") : ["no-diag", ...options];
  return list([say("variant.divisor", { divisor }), ...unusual.map((each) => say(`variant.${each}`))], "list.comma");
}

/** Stands for the order of a deck's ranks, whatever its suits, seed and rules. @param {Deal} deal */
export const orderId = ({ deck }) => `puzzle/order/${deck.replace(/[CDHS ]/g, "")}`;

/** A deal may also be opened face up, or by typing its deck. @param {Game} game */
function idsOf(game) {
  const ways = [game.seed, ""].flatMap((seed) => [false, true].map((faceUp) => idOf({ ...game, seed, faceUp })));
  return game.faceUp ? ways : [...ways, orderId(game)];
}

/** @type {Kind<Game, Moment>} */
export const kind = {
  name: "patience",
  face: createFace,
  stateAfter: async (deal, moves) => moment(moves, await viewOf(deal, moves)),
  play: async (deal, { moves }, move) => moment([...moves, move], await viewOf(deal, moves, move)),
  hint: (deal, { moves }) => hintFor(deal, moves, Boolean(deal.faceUp)),
  ending: async (deal, { moves }, _, controls) => (await import("./ending.js")).endingOf(deal, moves, controls),
  daily: (deal, { title, date }) => ({
    name: say("daily.name", { puzzle: title, date }),
    about: say("daily.dated", { series: title, date: sayDate(date) }),
    // A deal that is recalled has no rating.
    origin:
      deal.difficulty === undefined
        ? undefined
        : {
            title: say("deal.how-chosen"),
            text: say(deal.sound_streak ? "deal.about-screened" : "deal.about", {
              series: title,
              date: sayDate(date),
              difficulty: Math.round(deal.difficulty),
              count: deal.sound_streak ?? 0,
            }),
          },
    greeting: goal(deal),
    rules: [goal(deal), say("deal.rules.place"), say("deal.rules.values"), say("deal.rules.clear")],
  }),
  level: ({ variant, difficulty }) =>
    difficulty === undefined ? undefined : { rules: whatDiffers(variant), difficulty },
  prepare: (deal) => Promise.all([import("./ending.js"), hintFor(deal, [], false)]), // a hint fetches the coach
  practice: async () => (await import("./practice.js")).kind,
  idsOf,
  spoils: (deal) => (deal.faceUp ? orderId(deal) : undefined),
  describe: ({ variant, seed }) => `${variant};${seed}`,
  recall(text) {
    const [variant, seed] = text.split(";");
    return readDeal({ variant, seed });
  },
  undo: true,
  tutorial: "tutorial/",
  usualSeries: "classic",
};
