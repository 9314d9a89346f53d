// Sets a move beside the coach's: both grids, the reason in words, and the lines that it speaks of.
import { el, svg } from "../../js/shell/dom.js";
import { list, say, tell } from "../../js/shell/words.js";
import { cardFace } from "./cards.js";

/** @import { Fact } from "../../js/shell/words.js" */
/** @import { Comparison, DrawnLine, Turn } from "./engine.js" */

const KEYS_WITH_OUTS = [
  "difference.outs",
  "difference.outs-after",
  "difference.other-line",
  "difference.twins",
  "next.outs",
  "next.completes-outs",
];

/** The squares from the top left. */
const SQUARES = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];

/** Counted from a1. @param {string} square */
const placeOf = (square) => ({ column: "abc".indexOf(square[0]), row: Number(square[1]) - 1 });

/** @param {Fact} fact @returns {boolean} */
function speaksOfOuts({ key, args = {} }) {
  const inner = /** @type {Fact[]} */ (Object.values(args).filter((value) => typeof value === "object"));
  return KEYS_WITH_OUTS.includes(key) || inner.some(speaksOfOuts);
}

/** @param {DrawnLine} line */
function toneOf({ state }) {
  return state === "ready" || state === "waiting" ? "complete" : state;
}

/** A stroke that runs behind a line's cards, and shows between and beyond them. @param {DrawnLine} line */
function stroke(line) {
  const [from, middle] = line.squares.map(placeOf);
  const reach = 1.68; // in squares, from the middle one
  const [dx, dy] = [reach * (middle.column - from.column), reach * (from.row - middle.row)];
  const [x, y] = [middle.column + 0.5, 2.5 - middle.row];
  return svg("line", { x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy, "data-tone": toneOf(line) });
}

/** The grid that a turn leaves. An empty square shows its name. @param {Turn} turn */
function sketch({ grid, last, lines }) {
  const squares = SQUARES.map((name) => {
    const { column, row } = placeOf(name);
    const card = grid[3 * row + column];
    const line = lines.find(({ squares }) => squares.includes(name));
    const attributes = { class: name === last && "marked", "data-tone": line && toneOf(line) };
    return el("span", attributes, card ? cardFace(card) : name);
  });
  const strokes = svg(
    "svg",
    { class: "strokes", viewBox: "0 0 3 3", preserveAspectRatio: "none" },
    ...lines.map(stroke),
  );
  const style = lines.length ? "sketch lined" : "sketch";
  return el("div", { class: style, "aria-hidden": true }, strokes, ...squares);
}

/** Says in words what a stroke's colour says. @param {DrawnLine} line */
function legend(line) {
  const { name, sum, cards, needs } = line;
  const tone = toneOf(line);
  const told = say(`comparison.line.${cards === 2 ? "needs" : tone}`, {
    line: name,
    sum,
    count: cards,
    values: list(needs.map(String), "list.or"),
  });
  return el("div", { class: "legend", "data-tone": tone }, told);
}

/** @param {string} title @param {string} followUp The key for each move after the first. @param {Turn} turn */
function side(title, followUp, turn) {
  const actions = turn.actions.map((action, i) => el("div", {}, say(i ? followUp : "table.played", { action })));
  return el("div", {}, el("b", {}, title), sketch(turn), ...actions, ...turn.lines.map(legend));
}

/**
 * Draws a comparison, as a review's lesson or a ranked move's drawback holds it.
 * @param {Comparison} comparison
 * @param {string[]} [titles] For the weaker move's grid, and for the coach's.
 */
export function drawComparison(
  { yours, coach, differences, next },
  titles = [say("comparison.yours"), say("comparison.coach")],
) {
  const pair = (/** @type {HTMLElement[]} */ ...sides) => el("div", { class: "sides" }, ...sides);
  return el(
    "div",
    { class: "comparison" },
    pair(side(titles[0], "review.at-best", yours), side(titles[1], "review.then", coach)),
    ...differences.map((difference) => el("p", { class: "difference" }, tell(difference))),
    next &&
      pair(
        side(say("comparison.next.yours"), "review.then", next.yours),
        side(say("comparison.next.coach"), "review.then", next.coach),
      ),
    differences.some(speaksOfOuts) && el("p", { class: "help" }, say("outs.defined")),
  );
}
