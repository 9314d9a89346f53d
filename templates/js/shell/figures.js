// Figures and charts of a player's record.
import { el, svg } from "./dom.js";
import { say } from "./words.js";

/** The lowest score of each bar. Good play crowds the top, so the bars are narrower there. */
const BANDS = [100, 90, 80, 70, 50, 0];

/** @param {[string, string | number][]} figures */
export function figureRow(figures) {
  return el(
    "dl",
    { class: "figure-row" },
    ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(value)))),
  );
}

/** @param {string} title @param {number[]} scores At least one. */
export function histogram(title, scores) {
  const bands = BANDS.map((low, i) => {
    const high = i ? BANDS[i - 1] - 1 : low;
    const label = i ? say("stats.band", { low, high }) : String(low);
    return { label, count: scores.filter((score) => score >= low && score <= high).length };
  });
  const most = Math.max(...bands.map(({ count }) => count));
  const rows = bands.map(({ label, count }) => {
    const bar = el("span", { class: count ? undefined : "none" }, String(count));
    bar.style.width = `${(100 * count) / most}%`;
    return el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, bar));
  });
  return el("table", { class: "histogram" }, el("caption", {}, title), el("tbody", {}, ...rows));
}

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 320, 8, 82];
const MOST_POINTS = 150;

/**
 * A line through some values, or nothing for fewer than two.
 * @param {string} title @param {number[]} values Oldest first.
 */
export function trend(title, values) {
  if (values.length < 2) return;
  const count = Math.min(values.length, MOST_POINTS);
  const drawn = Array.from({ length: count }, (_, i) => values[Math.round((i * (values.length - 1)) / (count - 1))]);
  const high = Math.ceil(Math.max(...drawn) / 10) * 10;
  const low = Math.min(Math.floor(Math.min(...drawn) / 10) * 10, high - 10);
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const points = drawn.map((value, i) => `${LEFT + ((RIGHT - LEFT) * i) / (count - 1)},${y(value)}`).join(" ");
  const [first, last] = [drawn[0], drawn[count - 1]].map((value) => String(Math.round(value)));
  const chart = svg(
    "svg",
    { viewBox: "0 0 324 90", role: "img", "aria-label": say("stats.trend-spoken", { first, last }) },
    ...[low, high].flatMap((level) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 5, y: y(level) + 4, "text-anchor": "end" }, String(level)),
    ]),
    svg("polyline", { points }),
  );
  return el("figure", { class: "trend" }, el("figcaption", {}, title), chart);
}
