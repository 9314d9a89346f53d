// Figures and charts of a player's record.
import { el } from "./dom.js";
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

/** @param {number[]} scores At least one. */
export function histogram(scores) {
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
  return el("table", { class: "histogram" }, el("caption", {}, say("stats.scores")), el("tbody", {}, ...rows));
}
