import { hasOpened, isDate, today } from "./dates.js";
import { partsOf, titleOf, wayTo } from "./daybar.js";
import { el, fill, link, notice, set, siteUrl } from "./dom.js";
import { EngineFailure } from "./engine.js";
import { dailyId } from "./game.js";
import { loadGame } from "./history.js";
import { loadKind } from "./kinds.js";
import { site } from "./site.js";
import { say, sayDate } from "./words.js";

/**
 * A day's JSON file, as docs/publishing/sharing.md describes it.
 * Each puzzle also has its kind's own keys, unless it is waiting.
 * @typedef {{date: string, page: string, note?: string, note_waits?: boolean, puzzles: Daily[], waiting?: Daily[]}} DayFile
 * @typedef {DayFile & {picture?: string, kept?: boolean, replaced?: string[]}} Day It is `kept` if it came from the offline copy,
 *   which may be out of date. `replaced` has the ids of games whose puzzles the site has changed since they began.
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
  const query = new URLSearchParams(location.search);
  const [asked, wanted] = [query.get("date"), query.get("series") ?? query.get("preset")];
  const date = host.dataset.date ?? (isDate(asked) ? asked : today());
  const { first = date, last = date } = host.dataset;
  let reason = say("day.not-fetched");
  if (!hasOpened(date)) reason = say("day.opens", { date: sayDate(date) });
  else if (date < first) reason = say("day.starts", { date: sayDate(first) });
  else if (date > last) reason = say("day.ended", { date: sayDate(last) });
  else {
    try {
      // The browser's cache may hold the day as an earlier build wrote it.
      const response = await fetch(siteUrl(`api/${date}.json`), { cache: "no-cache" });
      const day = response.ok && (await response.json());
      const named = day?.puzzles?.find((/** @type {Daily} */ { series }) => series === wanted?.toLowerCase());
      if (named && !fits(named)) {
        location.replace(siteUrl(named.page, Object.fromEntries(query)));
        return;
      }
      if (day?.puzzles?.some(fits)) return { ...day, kept: response.headers.has("Offline-Copy") };
      const waiting = day?.waiting?.find(fits);
      if (waiting) {
        explain(host, say("day.waits", { series: titleOf(waiting) }), freePlay, waysInto(host, day));
        return;
      }
      const own = site.series.filter(({ name, kind }) => fits({ series: name, kind }));
      const [begins] = own.flatMap(({ first, last }) => (last && last < date ? [] : first)).sort();
      const ended = own.map(({ last }) => last).sort();
      if (date < begins) reason = say("day.begins", { date: sayDate(begins) });
      else if (ended[0] && !begins) reason = say("day.over", { date: sayDate(ended[ended.length - 1]) });
      else if (day?.puzzles?.length) reason = say("day.only-others", { date: sayDate(date) });
      else if (day?.puzzles || response.status === 404) reason = say("day.none", { date: sayDate(date) });
    } catch {
      // The first reason stands.
    }
  }
  explain(host, reason, freePlay);
}

/**
 * Loads one of a day's kinds. Where the site has replaced a puzzle that the player had begun,
 * it puts the player's puzzle back in the day, so that the game can be finished.
 * @param {Day} day @param {string} name
 */
export async function loadKindFor(day, name) {
  const kind = await loadKind(name);
  for (const [i, puzzle] of day.puzzles.entries()) {
    const { series, page, solution_page } = puzzle;
    const id = dailyId(day.date, series);
    const begun = puzzle.kind === name && loadGame(id)?.puzzle;
    if (!begun || begun === kind.describe(puzzle)) continue;
    const earlier = await kind.recall(begun).catch((error) => {
      if (error instanceof EngineFailure) throw error; // any other text is of no puzzle that can be played
    });
    if (!earlier) continue;
    day.puzzles[i] = { ...earlier, series, kind: name, page, solution_page };
    day.replaced = [...(day.replaced ?? []), id];
  }
  return kind;
}
