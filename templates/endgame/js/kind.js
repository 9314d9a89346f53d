// An endgame, as the controller sees it.

import { siteUrl } from "../../js/shell/dom.js";
import { tokens } from "../../js/shell/text.js";
import { say, sayDate } from "../../js/shell/words.js";
import { viewOf } from "../../patience/js/engine.js";
import { dealOf, failureOf, hintFor, scoreOf } from "./engine.js";
import { createFace, goalOf } from "./face.js";

/** @import { View } from "../../patience/js/engine.js" */
/** @import { Kind, State } from "../../js/shell/kinds.js" */
/** @import { Endgame } from "./engine.js" */

/** @typedef {State & {view: View, why: string}} Moment It is lost as soon as no win is left, and then says why. */

const MOST_MISSES_SHOWN = 9;

/**
 * The address that opens an endgame by its seed or, for a replay of one that has none, by its cards.
 * @param {Endgame} endgame @param {Record<string, string>} [more]
 */
export function endgameUrl({ seed, variant, squares, deck }, more = {}) {
  if (!seed) return siteUrl("endgame/", { squares, deck, variant, ...more });
  return siteUrl("endgame/", { seed, cards: String(tokens(deck).length), variant, ...more });
}

/** @param {Endgame} endgame */
export function idOf({ variant, seed, squares, deck }) {
  return `puzzle/endgame/${variant} ${seed || `${squares} ${deck}`} ${tokens(deck).length}`;
}

/** @param {Endgame} endgame @param {string[]} moves @param {View} view @returns {Promise<Moment>} */
async function moment(endgame, moves, view) {
  const why = await failureOf(endgame, moves);
  return { moves, view, why, result: why ? "lost" : view.result, sketch: [view.left, ...view.grid].join() };
}

/** @type {Kind<Endgame, Moment>} */
export const kind = {
  name: "endgame",
  face: createFace,
  stateAfter: async (endgame, moves) => moment(endgame, moves, await viewOf(dealOf(endgame), moves)),

  async play(endgame, { moves, result }, move) {
    if (result === "open") return moment(endgame, [...moves, move], await viewOf(dealOf(endgame), moves, move));
  },

  hint: (endgame, { moves }) => hintFor(endgame, moves),

  async ending(endgame, { moves, result }, help) {
    const [won, count] = [result === "won", tokens(endgame.deck).length];
    return {
      emoji: "❌".repeat(Math.min(help.misses, MOST_MISSES_SHOWN)) + (won ? "🟩".repeat(count) : "❌"),
      summary: say(won ? "endgame.found" : "endgame.missed", { count }),
      replayUrl: endgameUrl(endgame, { moves: moves.join(" ") }),
      ...(await scoreOf(help, won)),
    };
  },

  daily: (endgame, { title, date }) => ({
    name: say("daily.name", { puzzle: title, date }),
    about: say("endgame.about", { series: title, date: sayDate(date) }),
    rules: [say("endgame.rule.place"), say("endgame.rule.values"), goalOf(endgame)],
  }),

  idsOf: (endgame) => [idOf(endgame)],
  describe: ({ variant, seed, squares, deck }) => [variant, seed, squares, deck].join(";"),
  async recall(text) {
    const [variant, seed, squares, deck] = text.split(";");
    const endgame = { variant, seed, squares, deck, solution: "" };
    return { ...endgame, layout: (await viewOf(dealOf(endgame), [])).layout };
  },
  undo: true,
  dwellsOnLoss: true,
};
