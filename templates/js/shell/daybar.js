// The bar on every daily page: the day's number and date, and how each kind of puzzle stands.
import { daysBetween, today } from "./dates.js";
import { el, fill, siteUrl } from "./dom.js";
import { dailyId } from "./game.js";
import { loadGame } from "./history.js";
import { kindNamed } from "./kinds.js";
import { site } from "./site.js";
import { SIGNS, standing } from "./statistics.js";
import { setting } from "./store.js";
import { capital, say, sayDate } from "./words.js";

/** @import { Daily, Day } from "./day.js" */

/** @type {(keyof typeof SIGNS)[]} */
const BEST_FIRST = ["unaided", "won", "open", "lost"];

/** The site's first day is number 1. As text, so that it gets no thousands separator. @param {string} date */
export const dayNumber = (date) => String(daysBetween(site.first, date) + 1);

/** @param {Daily} puzzle */
export const titleOf = ({ series }) => site.series.find(({ name }) => name === series)?.title ?? series;

/** Each home page remembers its own last tab. @param {Daily} puzzle */
export const tabSetting = ({ kind }) => ["preset", kindNamed(kind).home].filter(Boolean).join(":");

/** The kinds that a day has, each with its puzzles and the best that any of them stands. @param {Day} day */
export function partsOf({ date, puzzles: all }) {
  return site.kinds.flatMap((kind) => {
    const puzzles = all.filter((each) => each.kind === kind.name);
    const standings = puzzles.map(({ series }) => standing(loadGame(dailyId(date, series))));
    const stands = BEST_FIRST.find((each) => standings.includes(each));
    return puzzles.length ? { kind, puzzles, stands, won: stands === "unaided" || stands === "won" } : [];
  });
}

/** Whether each kind has been played to its end. @param {Day} day */
export const isOver = (day) => partsOf(day).every(({ won, stands }) => won || stands === "lost");

/**
 * The attributes of a link to a day's puzzles of one kind, which opens the series last chosen.
 * @param {Day} day @param {Daily[]} puzzles @param {boolean} embedded
 */
export function wayTo({ date }, puzzles, embedded) {
  const { home } = kindNamed(puzzles[0].kind);
  const { series, page } = puzzles.find((each) => each.series === setting(tabSetting(each))) ?? puzzles[0];
  const isToday = date === today();
  if (!embedded) return { href: siteUrl(isToday ? home : page) };
  return { href: siteUrl("embed/", { series: home && series, date: isToday ? "" : date }), target: "_self" };
}

/** @param {Day} day @param {string} current The kind on the page. @param {boolean} embedded */
export function createDayBar(day, current, embedded) {
  const number = el("b", {}, say("bar.number", { number: dayNumber(day.date) }));
  const date = el("p", {}, number, " ", el("time", { datetime: day.date }, sayDate(day.date, "date.short")));
  const links = partsOf(day).map(({ kind }) =>
    el(
      "a",
      { "data-kind": kind.name, "aria-current": kind.name === current ? "page" : undefined },
      el("b", {}, capital(kind.title)),
      " ",
      el("small"),
    ),
  );

  function update() {
    for (const [i, { puzzles, stands }] of partsOf(day).entries()) {
      const sign = stands && el("span", { "aria-hidden": true }, `${SIGNS[stands]} `);
      Object.assign(links[i], wayTo(day, puzzles, embedded)).dataset.standing = stands ?? "new";
      fill(links[i].children[1], sign, say(`bar.standing.${stands ?? "new"}`));
    }
  }

  return { element: el("nav", { class: "day-bar", "aria-label": say("bar.label") }, date, ...links), update };
}
