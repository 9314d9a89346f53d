// A daily deal's solution, worked out on the device. It reads as templates/solution.templ writes one.
import { el } from "../../js/shell/dom.js";
import { Refusal, say, sayParts } from "../../js/shell/words.js";
import { cardLetter } from "./cards.js";
import { coachPlays, framesOf, solve } from "./engine.js";
import { createReplay, dealOn } from "./replay.js";

/** @import { View } from "./engine.js" */

/** The squares from the top left. */
const READING_ORDER = [6, 7, 8, 3, 4, 5, 0, 1, 2];

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A card as text, such as "10♥". @param {string} code */
function cardLabel(code) {
  if (!code) return "";
  return code[0] === "X" ? say("card.joker-short") : cardLetter(code) + SUIT_SIGNS[code[1]];
}

/** The grid just before a clear, with the cards that go marked. @param {View} before @param {View} after */
function smallGrid(before, after) {
  const squares = READING_ORDER.map((i) => {
    const code = before.grid[i];
    return el(code === after.grid[i] ? "span" : "mark", { class: /[DH]$|X1/.test(code) && "red" }, cardLabel(code));
  });
  return el("div", { class: "small-grid", "aria-hidden": true }, ...squares);
}

/** Tells a win in rounds that each end with a clear. @param {View[]} frames */
function roundsOf(frames) {
  const rounds = [];
  let start = 1;
  for (const [end, frame] of frames.entries()) {
    if (!frame.cleared) continue;
    const steps = frames
      .slice(start, end + 1)
      .map(({ action, reason = "" }) =>
        el("li", {}, ...sayParts("action.told", { action: el("b", {}, action), reason })),
      );
    rounds.push(el("div", { class: "round" }, smallGrid(frames[end - 1], frame), el("ol", { start }, ...steps)));
    start = end + 1;
  }
  return rounds;
}

/** @param {HTMLElement} host */
export async function workOut(host) {
  const deal = dealOn(host);
  const fair = await coachPlays(deal);
  // The coach may lose a pinned deal, which only sound play had to win.
  const { moves } = fair.won ? fair : await solve(deal);
  const frames = await framesOf(deal, moves);
  if (frames[frames.length - 1].result !== "won") throw new Refusal("solution.undecided");
  return [
    !fair.won && el("p", { class: "help" }, say("solution.by-search")),
    await createReplay(deal, moves),
    el("h2", {}, say("deal-solution.moves")),
    el("p", { class: "help" }, say("outs.defined")),
    ...roundsOf(frames),
    el("h2", {}, say("deal-solution.notation")),
    el("p", {}, el("code", {}, moves)),
  ];
}
