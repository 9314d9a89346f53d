// Plays a day's puzzles of one kind, with tabs if there are several.
import { hostAddress } from "../embed/protocol.js";
import { Controller } from "./controller.js";
import { addDays, today } from "./dates.js";
import { explain, loadKindFor, openDay } from "./day.js";
import { createDayBar, isOver, partsOf, tabSetting, titleOf, wayTo } from "./daybar.js";
import { awaitedOn, noteOn } from "./daynote.js";
import { closeDialog } from "./dialog.js";
import { button, el, fill, link, notice, set, siteUrl } from "./dom.js";
import { solutionLabel } from "./embargo.js";
import { dailyId } from "./game.js";
import { loadGame, watchLog } from "./history.js";
import { frontOf, kindNamed } from "./kinds.js";
import { createLevels } from "./levels.js";
import { createCountdown, offerNewDay } from "./midnight.js";
import { keepOffline } from "./offline.js";
import { overnightOffer } from "./overnight.js";
import { rivalNotice } from "./rival.js";
import { storageNotice } from "./safekeeping.js";
import { site } from "./site.js";
import { standing } from "./statistics.js";
import { remember, setting } from "./store.js";
import { capital, say } from "./words.js";

/** @import { Daily, Day } from "./day.js" */
/** @import { Kind } from "./kinds.js" */

/** @typedef {{host: HTMLElement, day: Day, kind: Kind<any, any>, offered: Daily[]}} Stage */

/** @type {Controller<any, any> | undefined} */
let playing;

/** The permanent address of a puzzle, or of its series on another day. @param {Day} day @param {Daily} puzzle */
function addressOf(day, { page, kind, series }, date = day.date) {
  return siteUrl(page.replace(day.date, date), { preset: kindNamed(kind).home ? "" : series });
}

/** @param {HTMLElement} host @param {Daily} puzzle */
function todaysAddress(host, { kind, series }) {
  return siteUrl(host.dataset.embedded ? "embed/" : kindNamed(kind).home, { series });
}

/** Offers a newcomer the tutorial. @param {Stage} stage */
function lessonFor({ kind: { tutorial } }) {
  if (tutorial && !setting("welcomed")) return link(say("daily.learn"), siteUrl(tutorial), "button primary learn");
}

/** @param {string[]} rules */
function rulesPanel(rules) {
  const paragraphs = rules.map((rule) => el("p", {}, rule));
  return el("section", { class: "rules" }, el("h2", {}, say("daily.rules")), ...paragraphs);
}

/** @param {Stage} stage @param {Daily} puzzle */
function choose(stage, puzzle) {
  closeDialog();
  remember(tabSetting(puzzle), puzzle.series);
  const url = new URL(location.href);
  url.searchParams.delete("series");
  url.searchParams.set("preset", puzzle.series);
  history.replaceState(null, "", url);
  open(stage, puzzle)?.focus();
}

/** Leads to the day's next kind that is not yet won. @param {Stage} stage @param {Daily} puzzle */
function nextKind({ host, day }, puzzle) {
  const parts = partsOf(day);
  const here = parts.findIndex(({ kind }) => kind.name === puzzle.kind);
  const next = [...parts.slice(here + 1), ...parts.slice(0, here)].find(({ won }) => !won);
  if (!next) return;
  const way = wayTo(day, next.puzzles, Boolean(host.dataset.embedded));
  return el("a", { class: "button", "data-next": next.kind.name, ...way }, say(`kind.${next.kind.name}.play`));
}

/**
 * Leads to the next puzzle of this kind that is not yet won or, once the day is over, of any kind.
 * @param {Stage} stage @param {Daily} puzzle
 */
function nextSeries(stage, puzzle) {
  const { date, puzzles } = stage.day;
  const left = [...puzzles.slice(puzzles.indexOf(puzzle) + 1), ...puzzles].filter(
    (each) => each !== puzzle && !loadGame(dailyId(date, each.series))?.win,
  );
  const unplayed = left.find(({ series }) => !standing(loadGame(dailyId(date, series))));
  const next = left.find(({ kind }) => kind === puzzle.kind) ?? (isOver(stage.day) && unplayed);
  if (!next) return;
  const label = say("daily.next", { series: titleOf(next) });
  return stage.offered.includes(next)
    ? button(label, () => choose(stage, next))
    : link(label, addressOf(stage.day, next));
}

/** An earlier day's result leads to today until that is won, or the streak would end unnoticed. @param {Stage} stage */
function isTodayDue({ day }) {
  return day.date < today() && !site.series.some(({ name }) => loadGame(dailyId(today(), name))?.win);
}

/** @param {string} summary @param {string} text */
function fold(summary, text) {
  return el("details", {}, el("summary", {}, summary), el("p", {}, text));
}

/**
 * Puts a puzzle on the page, and returns its tab.
 * @param {Stage} stage @param {Daily} puzzle @param {boolean} [folded] The other levels wait behind a button.
 */
function open(stage, puzzle, folded = false) {
  const { host, day, kind } = stage;
  const { date } = day;
  const levels = createLevels(stage, puzzle, (each) => choose(stage, each), folded);
  const bar = createDayBar(day, puzzle.kind, Boolean(host.dataset.embedded));
  const showStandings = () => {
    levels.update();
    bar.update();
  };
  const title = titleOf(puzzle);
  const { name, about, origin, greeting, rules, onward = [] } = kind.daily(puzzle, { title, date });
  const solution = (/** @type {string} */ style) =>
    link(solutionLabel(say("play.solution"), addDays(date, site.solutionsAfter)), siteUrl(puzzle.solution_page), style);
  const ways = () => {
    const sameDay = [nextKind(stage, puzzle), nextSeries(stage, puzzle)];
    const toToday = date < today() && set(link(say("daily.today"), todaysAddress(host, puzzle)), { target: "_self" });
    return (isTodayDue(stage) ? [toToday, ...sameDay] : [...sameDay, toToday]).filter(Boolean);
  };
  playing?.close();
  playing = new Controller(kind, puzzle, {
    id: dailyId(date, puzzle.series),
    name,
    url: hostAddress(date) ?? addressOf(day, puzzle),
    title: capital(title),
    day,
    rules: rules && rulesPanel(rules),
    lesson: lessonFor(stage),
    tabs: levels.element,
    greeting: () => greeting,
    onSave() {
      if (kind.tutorial) remember("welcomed", "yes");
      showStandings();
    },
    next: () => ways()[0],
    onward: () => [...ways().slice(1), solution("button"), ...onward],
  });
  playing.element.prepend(rivalNotice(puzzle.series) ?? "");
  showStandings();
  watchLog(showStandings, { signal: playing.closed });
  const smallPrint = el("p", {}, about, " ", solution(""));
  const foot = el(
    "div",
    { class: "small-print" },
    smallPrint,
    levels.note,
    origin && fold(origin.title, origin.text),
    ...awaitedOn(day),
    date === today() && createCountdown(),
  );
  const overnight = date === today() && overnightOffer(Boolean(host.dataset.embedded));
  fill(host, bar.element, storageNotice(), overnight, playing.element, noteOn(day), foot);
  levels.centre();
  return levels.tab;
}

/** Plays what the host's data attributes and the address ask for. @param {HTMLElement} host */
export async function playDaily(host) {
  const { date, series: only, embedded } = host.dataset;
  const fixed = host.dataset.kind ?? site.series.find(({ name }) => name === only)?.kind;
  const { home, freePlay } = fixed ? kindNamed(fixed) : frontOf(site.series);
  if (!date || date >= today()) offerNewDay(siteUrl(fixed ? home : ""));
  const fits = (/** @type {Pick<Daily, "series" | "kind">} */ each) =>
    only ? each.series === only : !fixed || each.kind === fixed;
  const day = await openDay(host, fits, freePlay);
  if (!day) return;

  const query = new URLSearchParams(location.search);
  const puzzles = day.puzzles.filter(fits);
  const wanted = query.get("series") ?? query.get("preset");
  const asked = puzzles.find(({ series }) => series === wanted?.toLowerCase());
  const front = frontOf(puzzles).name;
  const name = asked?.kind ?? front;
  // Only the embedded page has the styles of every kind.
  if (asked && name !== front && kindNamed(name).home && !embedded)
    return location.replace(
      siteUrl(kindNamed(name).home, {
        series: asked.series,
        date: date ?? query.get("date") ?? "",
        beat: query.get("beat") ?? "",
      }),
    );

  const kind = await loadKindFor(day, name).catch(() => explain(host, say("day.not-fetched"), freePlay));
  if (!kind) return;
  const offered = day.puzzles.filter((each) => fits(each) && each.kind === name);
  const named = (name = "") => offered.find(({ series }) => series === name);
  open(
    { host, day, kind, offered },
    named(asked?.series) ?? named(setting(tabSetting(offered[0]))) ?? named(kind.usualSeries) ?? offered[0],
    Boolean(kind.tutorial) && !setting("welcomed") && !setting(tabSetting(offered[0])),
  );
  if (wanted && !asked) {
    const waiting = day.waiting?.find(({ series }) => series === wanted.toLowerCase());
    const series = waiting ? titleOf(waiting) : wanted.slice(0, 40);
    host.prepend(notice(say(waiting ? "day.waits" : "daily.no-such-series", { series })));
  }
  await playing?.ready;
  // The day's other kinds cost next to nothing if they share this one's module.
  for (const part of partsOf(day)) if (part.kind.engine === kindNamed(name).engine) keepOffline(part.kind.name);
}
