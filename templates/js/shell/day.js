import { isDate, today } from "./dates.js";
import { partsOf, titleOf, wayTo } from "./daybar.js";
import { el, fill, link, notice, set, siteUrl } from "./dom.js";
import { site } from "./site.js";
import { say, sayDate } from "./words.js";

/**
 * A day's JSON file, as docs/publishing/sharing.md describes it.
 * Each puzzle also has its kind's own keys, unless it is waiting.
 * @typedef {{date: string, page: string, note?: string, note_waits?: boolean, puzzles: Daily[], waiting?: Daily[]}} Day
 * @typedef {{series: string, kind: string, page: string, solution_page: string}} Daily
 */

/**
 * Says why there is nothing to play, and offers what there is.
 * @param {HTMLElement} host @param {string} reason @param {string} freePlay A path. @param {HTMLElement[]} [others]
 */
export function explain(host, reason, freePlay, others = []) {
  const offers = [
    ...others,
    link(say("day.free-play"), siteUrl(freePlay)),
    link(say("day.archive"), siteUrl("archive/")),
  ];
  offers[0].classList.add("primary");
  fill(set(host, { "data-optional": true }), notice(el("p", {}, reason), el("p", { class: "actions" }, ...offers)));
}

/** A link to each kind of puzzle that a day has. @param {HTMLElement} host @param {Day} day */
function waysInto(host, day) {
  return partsOf(day).map(({ kind, puzzles }) =>
    el("a", { class: "button", ...wayTo(day, puzzles, Boolean(host.dataset.embedded)) }, say(`kind.${kind.name}.play`)),
  );
}

/**
 * Fetches the day that a page is for: its own date, or else today's. If there
 * is nothing to play, it says why in the host and returns nothing.
 * @param {HTMLElement} host
 * @param {(puzzle: Pick<Daily, "series" | "kind">) => boolean} fits Whether the page can play a puzzle.
 * @param {string} freePlay Where to send a player who finds nothing here.
 * @returns {Promise<Day | undefined>}
 */
export async function openDay(host, fits, freePlay) {
  const asked = new URLSearchParams(location.search).get("date");
  const date = host.dataset.date ?? (isDate(asked) ? asked : today());
  const { first = date, last = date } = host.dataset;
  let reason = say("day.not-fetched");
  if (date > today()) reason = say("day.opens", { date: sayDate(date) });
  else if (date < first) reason = say("day.starts", { date: sayDate(first) });
  else if (date > last) reason = say("day.ended", { date: sayDate(last) });
  else {
    try {
      // The browser's cache may hold the day as an earlier build wrote it.
      const response = await fetch(siteUrl(`api/${date}.json`), { cache: "no-cache" });
      const day = response.ok && (await response.json());
      if (day?.puzzles?.some(fits)) return day;
      const waiting = day?.waiting?.find(fits);
      if (waiting) {
        explain(host, say("day.waits", { series: titleOf(waiting) }), freePlay, waysInto(host, day));
        return;
      }
      const [begins] = site.series
        .flatMap(({ name, kind, first }) => (fits({ series: name, kind }) ? first : []))
        .sort();
      if (date < begins) reason = say("day.begins", { date: sayDate(begins) });
      else if (day?.puzzles?.length) reason = say("day.only-others", { date: sayDate(date) });
      else if (day?.puzzles || response.status === 404) reason = say("day.none", { date: sayDate(date) });
    } catch {
      // The first reason stands.
    }
  }
  explain(host, reason, freePlay);
}
