// The tabs of a day's puzzles of one kind: what each is, how hard, and how it stands.
import { titleOf } from "./daybar.js";
import { button, el, fill, set } from "./dom.js";
import { dailyId } from "./game.js";
import { loadGame } from "./history.js";
import { SIGNS, standing } from "./statistics.js";
import { capital, say } from "./words.js";

/** @import { Daily } from "./day.js" */
/** @import { Level } from "./kinds.js" */
/** @import { Stage } from "./daily.js" */

const GRADES = 5;

/** @param {Level} level */
const gradeOf = ({ difficulty }) => Math.min(GRADES, 1 + Math.floor((difficulty * GRADES) / 100));

/** @param {Level} level */
const noteOn = (level) => say("level.note", { rules: level.rules, grade: gradeOf(level), count: GRADES });

/** @param {Level} level */
function dotsFor(level) {
  const dots = Array.from({ length: GRADES }, (_, i) => el("i", { class: i < gradeOf(level) && "on" }));
  return el("span", { class: "dots", "aria-hidden": true }, ...dots);
}

/** @param {HTMLElement} tab @param {Stage} stage @param {Daily} puzzle */
function label(tab, { day, kind }, puzzle) {
  const series = titleOf(puzzle);
  const stands = standing(loadGame(dailyId(day.date, puzzle.series)));
  const level = kind.level?.(puzzle);
  const sign = stands && el("small", { "aria-hidden": true }, SIGNS[stands]);
  fill(tab, el("span", {}, capital(series)), sign, level && dotsFor(level));
  set(tab, {
    "aria-label": stands && say("daily.tab", { series, standing: say(`standing.${stands}`) }),
    title: level && noteOn(level),
  });
}

/**
 * @param {Stage} stage @param {Daily} chosen @param {(puzzle: Daily) => void} choose
 * @param {boolean} folded A newcomer sees one level, and a button for the others.
 */
export function createLevels(stage, chosen, choose, folded) {
  const { offered, kind } = stage;
  const tabs = offered.map((each) =>
    button("", () => choose(each), { "aria-pressed": each === chosen, hidden: folded && each !== chosen }),
  );
  const tab = tabs[offered.indexOf(chosen)];
  const others = button(say("level.others"), unfold, { class: "other-levels" });
  const strip = el("div", { class: "tabs", role: "group", "aria-label": say("daily.tabs") }, ...tabs, folded && others);
  const level = kind.level?.(chosen);
  const note = () => level && el("p", { class: "level-note" }, noteOn(level));

  function unfold() {
    others.remove();
    for (const each of tabs) each.hidden = false;
    tab.focus();
  }

  return {
    element: tabs[1] && el("div", {}, strip, note()),
    note: note(),
    tab,
    update() {
      for (const [i, each] of tabs.entries()) label(each, stage, offered[i]);
    },
    // Not scrollIntoView, which would also scroll a page that embeds this one.
    centre: () => strip.scrollTo(tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2, tab.offsetTop),
  };
}
