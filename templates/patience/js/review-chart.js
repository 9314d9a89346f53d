import { svg } from "../../js/shell/dom.js";
import { percent } from "../../js/shell/text.js";
import { say } from "../../js/shell/words.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 312, 12, 122];

/**
 * The chance of winning, move by move.
 * @param {number[]} chances Before each move, and after the last.
 * @param {number[]} marked The moves to number, costliest first, counted from 0.
 */
export function chanceChart(chances, marked) {
  const last = chances.length - 1;
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / last;
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const points = chances.map((chance, move) => `${x(move)},${y(chance)}`).join(" ");
  const lowest = Math.min(...chances);
  const label = say("review.chart", {
    first: percent(chances[0]),
    lowest: percent(lowest),
    move: chances.indexOf(lowest),
    last,
  });
  return svg(
    "svg",
    { class: "chance-chart", viewBox: "0 0 324 142", role: "img", "aria-label": label },
    ...[0, 0.5, 1].flatMap((level) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 5, y: y(level) + 4, "text-anchor": "end" }, percent(level)),
    ]),
    svg("text", { x: LEFT, y: BOTTOM + 16 }, say("review.chart-start")),
    svg("text", { x: RIGHT, y: BOTTOM + 16, "text-anchor": "end" }, say("review.chart-end", { move: last })),
    svg("polygon", { points: `${LEFT},${BOTTOM} ${points} ${RIGHT},${BOTTOM}` }),
    svg("polyline", { points }),
    ...marked.map((move, rank) =>
      svg(
        "g",
        { transform: `translate(${x(move)} ${y(chances[move])})` },
        svg("circle", { r: 8 }),
        svg("text", { y: 4, "text-anchor": "middle" }, String(rank + 1)),
      ),
    ),
  );
}
