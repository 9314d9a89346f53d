// The review of a finished game. Moves are judged on what the player could see; hindsight is kept apart.
import { mistakesUrl } from "../../js/practice/links.js";
import { closeDialog, openDialog } from "../../js/shell/dialog.js";
import { button, el, fill, link } from "../../js/shell/dom.js";
import { figureRow } from "../../js/shell/figures.js";
import { percent } from "../../js/shell/text.js";
import { say, sayError, sayNumber } from "../../js/shell/words.js";
import { cardName } from "./cards.js";
import { drawComparison } from "./comparison.js";
import { lastWinnable, reviewOf } from "./engine.js";
import { queueMistakes } from "./mistakes.js";
import { chanceChart } from "./review-chart.js";

/** @import { Child } from "../../js/shell/dom.js" */
/** @import { Lesson, Review, View } from "./engine.js" */
/** @import { Player } from "./ending.js" */

/** A change in the chance, in percentage points. @param {number} change @param {"never" | "exceptZero"} signDisplay */
function points(change, signDisplay) {
  return sayNumber(change * 100, { maximumFractionDigits: 1, signDisplay }).replace("-", "−");
}

/** @param {Player} player @param {number} kept */
function playOn(player, kept) {
  return button(say("review.play-on"), () => {
    closeDialog();
    player.playOnFrom(kept);
  });
}

/** @param {Player} player @param {Lesson} lesson @param {number} rank */
function costlyMove(player, lesson, rank) {
  const [yours, coach] = lesson.chances;
  const cost = points(coach - yours, "never");
  const titles = [say("review.yours", { chance: percent(yours) }), say("review.coach", { chance: percent(coach) })];
  return el(
    "section",
    { class: "costly" },
    el("h4", {}, say("review.costly", { rank: rank + 1, move: lesson.index + 1, points: cost })),
    drawComparison(lesson, titles),
    playOn(player, lesson.index),
  );
}

/** @param {Player} player @param {Review} review */
function coachSection(player, { score, chances, cost, luck, choices, sound, lessons }) {
  const { faceUp } = player.deal;
  return [
    figureRow([
      [say("review.score"), faceUp ? "–" : String(score)],
      [say("review.sound"), `${sound}/${choices}`],
      [say("review.luck"), points(luck, "exceptZero")],
    ]),
    el("p", { class: "help" }, say(faceUp ? "review.face-up" : "review.scoring")),
    el("h3", {}, say("review.chance")),
    chanceChart(
      chances,
      lessons.map(({ index }) => index),
    ),
    el("p", { class: "help" }, say("review.terms", { chance: percent(chances[0]), cost: points(cost, "never") })),
    el("h3", {}, say("review.costliest")),
    ...lessons.map((lesson, rank) => costlyMove(player, lesson, rank)),
    !lessons.length && el("p", {}, say("review.none-costly")),
  ];
}

/** @param {number} count How many of the game's moves are among the player's mistakes. */
function wayToMistakes(count) {
  if (!count) return [];
  const way = link(say("review.practise"), mistakesUrl(), "button primary");
  return [el("p", {}, say("review.queued", { count })), el("p", { class: "actions" }, way)];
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
    const review = await reviewOf(player.deal, player.moves);
    fill(coached, ...coachSection(player, review));
    coached.append(...wayToMistakes(await queueMistakes(player.deal, player.moves, review)));
    fill(hindsight, ...(await hindsightSection(player, frames)));
  } catch (error) {
    fill(hindsight, el("p", { class: "error", role: "alert" }, sayError(error)));
  }
}
