// The calls of cmd/patience-wasm. All that is legal, and all that is best, is decided there.
import { siteUrl } from "../../js/shell/dom.js";
import { Engine, EngineFailure } from "../../js/shell/engine.js";
import { site } from "../../js/shell/site.js";
import { percent } from "../../js/shell/text.js";
import { say, tell } from "../../js/shell/words.js";

/** @import { Fact } from "../../js/shell/words.js" */

/**
 * @typedef {object} Deal
 * @property {string} variant Spelled out.
 * @property {string} deck Card codes, separated by spaces.
 * @property {string} [seed] Empty for a typed deck.
 * @property {string} [preset] Empty for a variant without a name.
 * @property {string} [grid] For a game that starts part-way: a1 to c3, with "." for empty.
 * @property {Layout} [layout] For drawing before the engine answers.
 * @property {string} [rules] The variant in words.
 * @property {{jokers: boolean, variants: string[]}[]} [packs] The variants of its own shuffle, then those of its seed's other one.
 *
 * @typedef {object} Layout A variant's table. Each control is named by its move.
 * @property {string[]} squares In the order of a view's grid.
 * @property {string[][]} board The squares and clears as they lie, top row first, with "" for a gap.
 * @property {string[]} slides
 * @property {string} goal The key of a message.
 * @property {number} divisor
 *
 * @typedef {object} Line
 * @property {string} move
 * @property {string} name
 * @property {string[]} squares
 * @property {number} sum
 * @property {number} cards
 * @property {number[]} needs The values that would complete it.
 * @property {"open" | "ready" | "waiting" | "stuck"} state
 *
 * @typedef {object} View The table at one moment.
 * @property {"open" | "won" | "lost"} result
 * @property {string[]} grid From a1 to c3, with "" for empty.
 * @property {string} card
 * @property {number} left Counts the face-up card.
 * @property {number[]} unseen Face-down cards worth 1 to 10.
 * @property {string[]} legal
 * @property {Line[]} lines
 * @property {Layout} [layout]
 * @property {string} [prompt] What is most worth telling the player.
 * @property {boolean} [cleared] The move that led here cleared a line.
 * @property {string} [move] The move that led here.
 * @property {string} [action] That move in words.
 * @property {string} [reason]
 *
 * @typedef {"winnable" | "unwinnable" | "undecided"} Verdict
 */

const REASONS_WITH_OUTS = ["reason.outs", "reason.outs-and-line", "reason.blocks", "reason.blocks-until-slide"];

// Two workers, so that a long search never delays a tap.
export const rules = new Engine(PATIENCE_WORKER);
const search = new Engine(PATIENCE_WORKER);

/**
 * Makes a call that needs the coach. The first in each variant fetches the file of weights that it asks for.
 * @param {string} name @param {object} args @param {AbortSignal} [signal]
 */
async function askCoach(name, args, signal) {
  const answer = await search.call(name, args);
  if (!answer.needs) return answer;
  const file = await fetch(siteUrl(site.files[answer.needs]))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  signal?.throwIfAborted();
  if (!file?.byteLength) throw new EngineFailure();
  return search.call(name, { ...args, weights: new Uint8Array(file) });
}

/** Puts the facts about a move into words. @param {any} answer */
function worded(answer) {
  for (const name of ["action", "reason", "prompt", "nudge"]) answer[name] &&= tell(answer[name]);
  return answer;
}

/** Joins a view to what is the same in all of a game's views. @param {any} view @param {any} layout @returns {View} */
function whole(view, layout) {
  for (const [i, line] of layout.lines.entries()) Object.assign(view.lines[i], line, { name: tell(line.name) });
  return { ...worded(view), layout };
}

/** A move and its reason, as a sentence. @param {{action?: string, reason?: string}} move */
export function moveInWords({ action = "", reason = "" }) {
  return say("action.told", { action, reason });
}

/** @param {{variant: string, seed?: string, deck?: string, either?: string}} typed @returns {Promise<Deal>} */
export async function readDeal(typed) {
  const deal = await rules.call("deal", typed);
  return { ...deal, rules: tell(deal.rules) };
}

/** Spells out a preset or variant as a link names it, and refuses an unknown one. @param {string} variant */
export async function readVariant(variant) {
  return (await readDeal({ variant, seed: "0" })).variant;
}

/** @param {Deal} deal @param {string[]} moves @param {string} [play] @returns {Promise<View>} */
export async function viewOf(deal, moves, play) {
  const { view, layout } = await rules.call("view", { ...deal, moves: moves.join(" "), play });
  return whole(view, layout);
}

/** @param {Deal} deal @param {string} moves @returns {Promise<View[]>} */
export async function framesOf(deal, moves) {
  const { frames, layout } = await rules.call("frames", { ...deal, moves });
  return frames.map((/** @type {object} */ view) => whole(view, layout));
}

/** @param {Deal} deal @returns {Promise<{verdict: Verdict, moves: string, why?: Fact}>} */
export function solve(deal) {
  return search.call("solve", deal);
}

/** @param {Deal} deal @returns {Promise<{won: boolean, moves: string}>} */
export function coachPlays(deal) {
  return askCoach("play", deal);
}

/** A fresh deal that the coach has won. @param {string} variant */
export async function fairDeal(variant) {
  const dice = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  return readDeal({ variant, seed: (await askCoach("fairSeed", { variant, dice })).seed });
}

/**
 * @typedef {object} Turn A move, followed up by the coach until the face-up card is placed.
 * @property {Fact[]} actions
 * @property {string} last Its last move.
 * @property {string[]} grid What it leaves.
 * @property {DrawnLine[]} lines Those that the comparison speaks of.
 *
 * @typedef {Omit<Line, "move" | "name"> & {name: Fact}} DrawnLine
 *
 * @typedef {object} Comparison A weaker move, beside the coach's choice.
 * @property {Turn} yours
 * @property {Turn} coach
 * @property {Fact[]} differences
 * @property {{yours: Turn, coach: Turn}} [next] What the next card that the last difference supposes would do.
 *
 * @typedef {Comparison & {index: number, chances: number[]}} Lesson A costly move: your chance, and the coach's.
 *
 * @typedef {object} Review
 * @property {number} score From 0 to 100.
 * @property {number[]} chances Before each move, and after the last.
 * @property {number} cost What the moves gave up, in all.
 * @property {number} luck What the cards gave, in all.
 * @property {number} choices The moves for which there was another.
 * @property {number} sound Those among them that cost less than a point.
 * @property {Lesson[]} lessons For the worst few of the others, worst first.
 */

/**
 * The coach's move or, with the deck face up, the solver's.
 * @param {Deal} deal @param {string[]} moves @param {boolean} openDeck
 * @returns {Promise<{move: string, text: string, nudge: string}>}
 */
export async function hintFor(deal, moves, openDeck) {
  const advice = await askCoach(openDeck ? "peek" : "hint", { ...deal, moves: moves.join(" ") });
  if (!advice.move) {
    const text = say(advice.verdict === "unwinnable" ? "advice.unwinnable" : "advice.undecided");
    return { move: "", text, nudge: text };
  }
  const namesOuts = REASONS_WITH_OUTS.includes(advice.reason.key);
  const args = { move: moveInWords(worded(advice)), chance: percent(advice.chance) };
  const told = say(openDeck ? "advice.solver" : "advice.coach", args);
  return { move: advice.move, text: namesOuts ? say("advice.with-outs", { advice: told }) : told, nudge: advice.nudge };
}

/**
 * Sets one move beside a better one.
 * @param {Deal} deal @param {string} moves The play so far. @param {string} worse @param {string} better
 * @returns {Promise<Comparison>}
 */
export function compareMoves(deal, moves, worse, better) {
  return askCoach("compare", { ...deal, moves, pair: `${worse} ${better}` });
}

/** @param {Deal} deal @param {string[]} moves @returns {Promise<Review>} */
export function reviewOf(deal, moves) {
  return askCoach("review", { ...deal, moves: moves.join(" ") });
}

/**
 * The most moves that can be kept with a win still possible, or -1.
 * @param {Deal} deal @param {string[]} moves
 * @returns {Promise<{kept: number, certain: boolean}>}
 */
export function lastWinnable(deal, moves) {
  return search.call("lastWinnable", { ...deal, moves: moves.join(" ") });
}

/**
 * @typedef {object} TypedTable A real table, as its address spells it.
 * @property {string} variant
 * @property {string} grid Nine cards or ".", from a3 in reading order.
 * @property {string} card Empty until it is known, and "none" once the deck is out.
 * @property {string} gone
 * @property {string} cleared "1" if the last move was a clear.
 *
 * @typedef {object} RealTable
 * @property {TypedTable} typed In its clean form.
 * @property {Layout} layout
 * @property {string[]} pack The cards to choose from.
 * @property {string[]} unseen
 * @property {boolean} clearingInDoubt Whether `cleared` matters here.
 * @property {Fact} [problem] Why no game can be in this position.
 *
 * @typedef {object} Ranked
 * @property {string} move
 * @property {string} action
 * @property {string} reason
 * @property {number} chance
 * @property {boolean} exact
 * @property {Comparison} [drawback]
 * @property {TypedTable} [next] What the move leaves on a real table.
 *
 * @typedef {object} Ranking
 * @property {Ranked[]} moves Best first.
 * @property {Fact} [over] How the game ended, if it has.
 * @property {Fact} [pastReach] Why perfect play cannot be asked for.
 */

/** @param {TypedTable} typed @returns {Promise<RealTable>} */
export function readTable(typed) {
  return rules.call("table", typed);
}

/** Ranks moves by the coach's chances. @param {object} position A deal and its moves, or a TypedTable. @returns {Promise<Ranking>} */
export async function rankMoves(position) {
  const ranking = await askCoach("advise", position);
  ranking.moves.forEach(worded);
  return ranking;
}

/** Ranks moves by perfect play, and fails if the signal stops it. @param {object} position @param {AbortSignal} signal @returns {Promise<Ranking>} */
export async function rankPerfectly(position, signal) {
  const stop = () => search.stop();
  signal.addEventListener("abort", stop);
  try {
    const ranking = await askCoach("advise", { ...position, exact: "1" }, signal);
    ranking.moves.forEach(worded);
    return ranking;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
