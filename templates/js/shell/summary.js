// The whole day, under a daily puzzle's result: how each kind went, and the streak.
import { dayNumber, isOver, partsOf, titleOf, wayTo } from "./daybar.js";
import { el } from "./dom.js";
import { dailyId } from "./game.js";
import { loadGame } from "./history.js";
import { recordOf } from "./record.js";
import { SIGNS, standing } from "./statistics.js";
import { capital, say } from "./words.js";

/** @import { Day } from "./day.js" */

const WEEK = 7;
const MONTH = 30;

/** A kind by the puzzle that went best. Until it is won, it leads there. @param {Day} day @param {ReturnType<typeof partsOf>[0]} part */
function tile(day, { kind, puzzles, stands, won }) {
  const [best] = puzzles
    .map((puzzle) => ({ puzzle, game: loadGame(dailyId(day.date, puzzle.series)) }))
    .filter(({ game }) => stands && standing(game) === stands)
    .map(({ puzzle, game }) => ({ puzzle, score: recordOf(game)?.score }))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const details = [
    best && puzzles[1] && capital(titleOf(best.puzzle)),
    best?.score !== undefined && say("summary.score", { score: best.score }),
  ].filter(Boolean);
  const parts = [
    el("span", {}, capital(kind.title)),
    el("b", { "aria-hidden": true }, stands ? SIGNS[stands] : "○"),
    el("small", {}, stands ? say(`standing.${stands}`) : say("share.not-played")),
    details.length > 0 && el("small", {}, details.join(" ")),
  ];
  const embedded = Boolean(document.querySelector("[data-embedded]"));
  const content = won ? el("div", {}, ...parts) : el("a", wayTo(day, puzzles, embedded), ...parts);
  return el("li", { "data-standing": stands ?? "new" }, content);
}

/** Nothing for a day of one kind, whose result says it all. @param {Day} day */
export function daySummary(day) {
  const parts = partsOf(day);
  if (parts.length < 2) return;
  const ended = parts.every(({ won }) => won) ? "summary.won" : "summary.played";
  return el(
    "section",
    { class: "day-summary" },
    el("h3", {}, say(isOver(day) ? ended : "summary.so-far", { number: dayNumber(day.date) })),
    el("ul", { class: "tiles" }, ...parts.map((part) => tile(day, part))),
  );
}

/** @param {number} streak */
function milestone(streak) {
  if (streak % MONTH === 0) return say("streak.months", { count: streak / MONTH });
  if (streak % WEEK === 0) return say("streak.weeks", { count: streak / WEEK });
}

/** The streak, with a dot for each day of its latest week. @param {number} streak At least 1. */
export function streakMark(streak) {
  const inWeek = ((streak - 1) % WEEK) + 1;
  const reached = milestone(streak);
  const dots = Array.from({ length: WEEK }, (_, i) => el("i", { class: i < inWeek && "on" }));
  return el(
    "p",
    { class: reached ? "streak milestone" : "streak" },
    el("b", {}, say("result.streak", { count: streak })),
    el("span", { class: "dots", "aria-hidden": true }, ...dots),
    el("small", {}, reached ?? say("streak.to-week", { count: WEEK - inWeek })),
  );
}
