// Offers the puzzles that were left unfinished yesterday, and says what winning one would save.
import { addDays, today } from "./dates.js";
import { button, el, link, notice, set, siteUrl } from "./dom.js";
import { dailyId } from "./game.js";
import { loadGame, readLog } from "./history.js";
import { kindNamed } from "./kinds.js";
import { site } from "./site.js";
import { canStillCount, dayStatistics, standing, statistics } from "./statistics.js";
import { remember, setting } from "./store.js";
import { capital, say } from "./words.js";

/** @param {boolean} [embedded] */
export function overnightOffer(embedded = false) {
  const date = addDays(today(), -1);
  const unwon = site.series.flatMap((series) => {
    const game = loadGame(dailyId(date, series.name));
    return game && canStillCount(game) ? { ...series, isOpen: standing(game) === "open" } : [];
  });
  if (!unwon.length || setting("left-behind") === date) return;
  const { games } = readLog();
  const days = dayStatistics(games).atStake;
  // A lost game is worth another try only if a streak hangs on it.
  const offered = unwon
    .map((series) => ({ ...series, count: statistics(games, series.name).atStake }))
    .filter(({ isOpen, count }) => isOpen || days || count)
    .sort((a, b) => b.count - a.count);
  if (!offered.length) return;
  const [{ title, count }] = offered;
  let stake = say("progress.still-counts");
  if (days) stake = say("progress.day-streak", { count: days });
  else if (count) stake = say("progress.series-streak", { series: title, count });
  const ways = offered.map(({ name, title, kind }) => {
    const way = link(capital(title), siteUrl(embedded ? "embed/" : kindNamed(kind).home, { date, series: name }));
    return set(way, { target: "_self" });
  });
  const told = el("p", {}, say(offered[1] ? "progress.unfinished" : "daily.unfinished"));
  const leave = button(say("progress.leave"), () => {
    remember("left-behind", date);
    offer.remove();
  });
  const offer = notice(told, el("p", { class: "actions" }, ...ways, leave), el("p", { class: "help" }, stake));
  return set(offer, { class: "notice reminder overnight" });
}
