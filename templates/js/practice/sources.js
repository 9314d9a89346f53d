// Where the next puzzle comes from: the site's stock, or the player's mistakes.
import { EngineFailure } from "../shell/engine.js";
import { loadKind } from "../shell/kinds.js";
import { site } from "../shell/site.js";
import { Refusal, say } from "../shell/words.js";
import { addResults, newResult } from "./log.js";
import { isDue, mistakesIn } from "./mistakes.js";
import { pick } from "./rating.js";
import { listOf, puzzleOf } from "./stock.js";

/** @import { Kind } from "../shell/kinds.js" */
/** @import { Offer } from "./links.js" */
/** @import { Mistake } from "./mistakes.js" */
/** @import { Result } from "./results.js" */
/** @import { Listed, Rated } from "./stock.js" */

/**
 * @typedef {object} Served
 * @property {Offer} offer
 * @property {Kind<any, any>} kind
 * @property {Rated} puzzle
 * @property {Listed} [listed] A position of the player's own is in no list.
 * @property {string} [label] Says why the player has seen it before.
 *
 * @typedef {(results: Result[]) => Promise<Served | undefined>} Source
 */

/** @param {Offer} offer */
async function kindOf({ game }) {
  const daily = await loadKind(game);
  return (await daily.practice?.()) ?? daily;
}

/** Puzzles that suit the player's rating. @param {Offer} offer @param {string} [theme] @returns {Source} */
export function fromStock(offer, theme) {
  const shown = new Set();
  return async (results) => {
    const [all, kind] = await Promise.all([listOf(offer), kindOf(offer)]);
    let choice = all.filter(({ themes }) => !theme || themes.includes(theme));
    while (choice.length) {
      // One that was passed over comes again only when no other is left.
      const unshown = choice.filter(({ id }) => !shown.has(id));
      const listed = /** @type {Listed} */ (pick(unshown.length ? unshown : choice, results, offer.kind));
      const puzzle = await puzzleOf(listed).catch(() => undefined);
      if (puzzle) {
        shown.add(puzzle.id);
        const label = results.some(({ id }) => id === puzzle.id) ? say("practice.label.again") : undefined;
        return { offer, kind, puzzle, listed, label };
      }
      choice = choice.filter(({ piece }) => piece !== listed.piece); // offline, another piece may be kept
    }
    throw new Refusal("day.not-fetched");
  };
}

/** Nothing if the site no longer has the puzzle, or the rules refuse it. @param {Mistake} mistake */
async function recall({ from: { kind: name, id, rating, outcome } }) {
  const offer = /** @type {Offer} */ (site.practice.find((each) => each.kind === name));
  const kind = await kindOf(offer);
  if (outcome !== "noted" && rating) {
    const listed = (await listOf(offer)).find((each) => each.id === id);
    return listed && { offer, kind, listed, puzzle: await puzzleOf(listed), label: say("practice.label.missed") };
  }
  try {
    const own = await kind.recall(id);
    const puzzle = { ...own, id, rating: 0, themes: [] };
    return own && { offer, kind, puzzle, label: say("practice.label.own") };
  } catch (error) {
    if (error instanceof EngineFailure || !(error instanceof Refusal)) throw error;
  }
}

/** Each mistake once. @param {boolean} early Whether to serve those that are not due too. @returns {Source} */
export function fromMistakes(early) {
  const shown = new Set();
  return async (results) => {
    let failure;
    for (const mistake of mistakesIn(results)) {
      const { kind, id } = mistake.from;
      if (shown.has(id) || !(early || isDue(mistake))) continue;
      try {
        const served = await recall(mistake);
        shown.add(id);
        if (served) return served;
        await addResults([newResult({ kind, id, outcome: "dropped" })]);
      } catch (error) {
        failure = error; // offline, another may be kept
      }
    }
    if (failure) throw failure;
  };
}
