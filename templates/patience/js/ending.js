import { button } from "../../js/shell/dom.js";
import { tokens } from "../../js/shell/text.js";
import { say } from "../../js/shell/words.js";
import { framesOf, reviewOf } from "./engine.js";
import { dealUrl } from "./links.js";
import { queueMistakes } from "./mistakes.js";
import { showReview } from "./review.js";

/** @import { Controls, Ending } from "../../js/shell/kinds.js" */
/** @import { Deal } from "./engine.js" */

/** @typedef {{deal: Deal & {faceUp?: boolean}, moves: string[], playOnFrom: (kept: number) => void}} Player A finished game, as its review needs it. */

/** Returns a game's score, and queues its costly moves for practice. @param {Deal} deal @param {string[]} moves */
async function judge(deal, moves) {
  const review = await reviewOf(deal, moves);
  queueMistakes(deal, moves, review);
  return review.score;
}

/**
 * Sums up a finished game. What it offers to share names no card and no square.
 * A deck played face up gets no score, as the coach judges moves without knowing the order.
 * @param {Deal & {faceUp?: boolean}} deal @param {string[]} moves @param {Controls} controls @returns {Promise<Ending>}
 */
export async function endingOf(deal, moves, controls) {
  const frames = await framesOf(deal, moves.join(" "));
  // How many cards were on the grid just before each clear.
  const crowds = frames.filter((_, i) => frames[i + 1]?.cleared).map(({ grid }) => grid.filter(Boolean).length);
  const lines = tokens(deal.deck).length / 3;
  const squares = Array.from({ length: lines }, (_, i) => {
    if (i >= crowds.length) return i === crowds.length ? "❌" : "⬜";
    return crowds[i] === 9 ? "🔥" : crowds[i] > 6 ? "🟡" : "🟩";
  });
  const escapes = crowds.filter((cards) => cards === 9).length;
  const review = () => showReview({ deal, moves, playOnFrom: (kept) => controls.playOnFrom(kept) }, frames);
  const score = deal.faceUp ? undefined : judge(deal, moves);
  score?.catch(() => {}); // a failure is for whoever awaits the score to report
  const asWin = escapes ? say("deal.escaped", { count: escapes }) : say("deal.never-full");
  return {
    score,
    emoji: `${squares.slice(0, 9).join("")}\n${squares.slice(9).join("")}`,
    key: say("deal.emoji-key"),
    summary: frames.at(-1)?.result === "won" ? asWin : say("deal.cleared", { cleared: crowds.length, count: lines }),
    replayUrl: dealUrl(deal, { moves: moves.join(" ") }),
    actions: [button(say("deal.review"), review, { class: "primary" })],
  };
}
