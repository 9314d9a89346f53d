// The review of a finished game. Moves are judged on what the player could see; hindsight is kept apart.
import { closeDialog, openDialog } from "../../js/shell/dialog.js";
import { button, el, fill } from "../../js/shell/dom.js";
import { figureRow } from "../../js/shell/figures.js";
import { percent } from "../../js/shell/text.js";
import { say, sayError, sayNumber, tell } from "../../js/shell/words.js";
import { cardFace, cardName } from "./cards.js";
import { lastWinnable, reviewOf } from "./engine.js";
import { chanceChart } from "./review-chart.js";

/** @import { Child } from "../../js/shell/dom.js" */
/** @import { Layout, Lesson, Review, Turn, View } from "./engine.js" */
/** @import { Player } from "./ending.js" */

const DIFFERENCES_WITH_OUTS = ["difference.outs", "difference.outs-after", "difference.other-line", "difference.twins"];

/** A change in the chance, in percentage points. @param {number} change @param {"never" | "exceptZero"} signDisplay */
function points(change, signDisplay) {
  return sayNumber(change * 100, { maximumFractionDigits: 1, signDisplay }).replace("-", "−");
}

/** A small picture of the grid that a turn leaves. An empty square shows its name. @param {Turn} turn @param {Layout} [layout] */
function sketch({ grid, last }, layout) {
  const { board = [], squares: names = [] } = layout ?? {};
  const squares = board
    .flat()
    .filter((name) => names.includes(name))
    .map((name) => {
      const card = grid[names.indexOf(name)];
      return el("span", { class: name === last && "marked" }, card ? cardFace(card) : name);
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

/** @param {Player} player @param {View[]} frames @param {Lesson} lesson @param {number} rank */
function costlyMove(player, frames, { index, yours, coach, differences }, rank) {
  /** @param {string} who A key. @param {string} followUp A key. @param {Turn} turn */
  const side = (who, followUp, turn) =>
    el(
      "div",
      {},
      el("b", {}, say(who, { chance: percent(turn.chance) })),
      sketch(turn, frames[index].layout),
      ...turn.actions.map((action, i) => el("div", {}, say(i ? followUp : "table.played", { action }))),
    );
  const cost = points(yours.chance - coach.chance, "exceptZero");
  return el(
    "section",
    { class: "costly" },
    el("h4", {}, say("review.costly", { rank: rank + 1, move: index + 1, points: cost })),
    el(
      "div",
      { class: "sides" },
      side("review.yours", "review.at-best", yours),
      side("review.coach", "review.then", coach),
    ),
    el("p", { class: "difference" }, differences.map(tell).join(" ")),
    differences.some(({ key }) => DIFFERENCES_WITH_OUTS.includes(key)) &&
      el("p", { class: "help" }, say("outs.defined")),
    playOn(player, index),
  );
}

/** @param {Player} player @param {View[]} frames @param {Review} review */
function coachSection(player, frames, { score, chances, cost, luck, choices, sound, lessons }) {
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
    ...lessons.map((lesson, rank) => costlyMove(player, frames, lesson, rank)),
    !lessons.length && el("p", {}, say("review.none-costly")),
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
