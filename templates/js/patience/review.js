// The review of a finished game. Moves are judged on what the player could see; hindsight is kept apart.
import { closeDialog, openDialog } from "../shell/dialog.js";
import { button, el, fill } from "../shell/dom.js";
import { figureRow } from "../shell/result.js";
import { site } from "../shell/site.js";
import { percent } from "../shell/text.js";
import { say, sayError } from "../shell/words.js";
import { cardFace, cardName } from "./cards.js";
import { lastWinnable, moveInWords, reviewOf } from "./engine.js";
import { chanceChart } from "./review-chart.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Judgement, Review, View } from "./engine.js" */
/** @import { Player } from "./ending.js" */

const MOST_SHOWN = 3;

/** A change in the chance, in percentage points. @param {number} change @param {"never" | "exceptZero"} signDisplay */
function points(change, signDisplay) {
  return (change * 100).toLocaleString(site.language, { maximumFractionDigits: 1, signDisplay }).replace("-", "−");
}

/** A small picture of one move from a position. @param {View} view @param {string} move */
function sketch(view, move) {
  const marked = view.lines.find((line) => line.move === move)?.squares ?? [move];
  const { board = [], squares: names = [] } = view.layout ?? {};
  const squares = board
    .flat()
    .filter((name) => names.includes(name))
    .map((name) => {
      const card = name === move ? view.card : view.grid[names.indexOf(name)];
      return el("span", { class: marked.includes(name) && "marked" }, card && cardFace(card));
    });
  return el("div", { class: "sketch", "aria-hidden": true }, ...squares);
}

/** @param {Player} player @param {number} kept */
function playOn(player, kept) {
  return button(say("review.play-on"), () => {
    closeDialog();
    player.playOnFrom(kept);
  });
}

/** @param {Player} player @param {View[]} frames @param {Judgement} judged @param {number} i @param {number} rank */
function costlyMove(player, frames, { chance, best }, i, rank) {
  /** @param {string} who A key. @param {Partial<View>} made @param {number} odds */
  const side = (who, made, odds) =>
    el(
      "div",
      {},
      el("b", {}, say(who, { chance: percent(odds) })),
      sketch(frames[i], made.move ?? ""),
      el("p", {}, moveInWords(made)),
    );
  return el(
    "section",
    { class: "costly" },
    el(
      "h4",
      {},
      say("review.costly", { rank: rank + 1, move: i + 1, points: points(chance - best.chance, "exceptZero") }),
    ),
    el("div", { class: "sides" }, side("review.yours", frames[i + 1], chance), side("review.coach", best, best.chance)),
    playOn(player, i),
  );
}

/** @param {Player} player @param {View[]} frames @param {Review} review */
function coachSection(player, frames, { score, moves, chances, cost, luck, choices, sound, costliest }) {
  const shown = costliest.slice(0, MOST_SHOWN);
  return [
    el("h3", {}, say("review.chance")),
    chanceChart(chances, shown),
    figureRow([
      [say("review.score"), String(score)],
      [say("review.sound"), `${sound}/${choices}`],
      [say("review.luck"), points(luck, "exceptZero")],
    ]),
    el("p", { class: "help" }, say("review.terms", { chance: percent(chances[0]), cost: points(cost, "never") })),
    el("h3", {}, say("review.costliest")),
    ...shown.map((i, rank) => costlyMove(player, frames, moves[i], i, rank)),
    !shown.length && el("p", {}, say("review.none-costly")),
  ];
}

/** @param {Player} player @param {View[]} frames @returns {Promise<Child[]>} */
async function hindsightSection(player, frames) {
  if (frames.at(-1)?.result === "won") return [el("p", {}, say("review.always-winnable"))];
  const { kept, certain } = await lastWinnable(player.deal, player.moves);
  if (kept < 0) return [el("p", {}, say(certain ? "review.never-winnable" : "advice.undecided"))];
  const { card } = frames[kept];
  const args = {
    move: kept + 1,
    card: cardName(card),
    later: say(certain ? "review.then-lost" : "review.then-undecided"),
  };
  return [el("p", {}, say(card ? "review.winnable-holding" : "review.winnable", args)), playOn(player, kept)];
}

/** @param {Player} player @param {View[]} frames */
export async function showReview(player, frames) {
  const coached = el("div", {}, el("p", { role: "status" }, say("review.working")));
  const hindsight = el("div", {}, el("p", {}, say("review.searching")));
  openDialog(say("review.title"), coached, el("h3", {}, say("review.hindsight")), hindsight);
  try {
    fill(coached, ...coachSection(player, frames, await reviewOf(player.deal, player.moves)));
    fill(hindsight, ...(await hindsightSection(player, frames)));
  } catch (error) {
    fill(hindsight, el("p", { class: "error", role: "alert" }, sayError(error)));
  }
}
