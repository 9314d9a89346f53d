// The home page and each day's page.
import "../shell/page.js";
import { Player } from "../patience/player.js";
import { goal } from "../patience/talk.js";
import { addDays, formatDate, today } from "../shell/dates.js";
import { openDay } from "../shell/day.js";
import { closeDialog } from "../shell/dialog.js";
import { button, byId, el, fill, link, set, siteUrl } from "../shell/dom.js";
import { dailyId, loadGame } from "../shell/history.js";
import { createCountdown, offerNewDay } from "../shell/midnight.js";
import { keepOffline } from "../shell/offline.js";
import { standing } from "../shell/statistics.js";
import { remember, setting } from "../shell/store.js";
import { capital } from "../shell/text.js";

/** @import { DailyDeal, Day } from "../shell/day.js" */

const host = byId("game");
/** @type {Player | undefined} */
let player;

/** The line under the table before the first move. @param {Day} day @param {DailyDeal} deal */
function greeting({ date }, deal) {
  const { preset } = deal;
  if (!setting("welcomed")) {
    const skip = () => {
      remember("welcomed", "yes");
      fill(offer, goal(deal));
      player?.table.controls.get("b2")?.focus();
    };
    const offer = el(
      "span",
      { class: "offer" },
      "New here?",
      link("Learn in a minute", siteUrl("tutorial/"), "button primary"),
      button("Skip", skip),
    );
    return offer;
  }
  const yesterday = addDays(date, -1);
  const unfinished = date === today() && standing(loadGame(dailyId(yesterday, preset)))[1] === "in progress";
  if (unfinished)
    return link("Yesterday’s game is unfinished: go back to it", siteUrl(`day/${yesterday}/`, { preset }), "");
  return `${formatDate(date, { weekday: "short", day: "numeric", month: "short" })}. ${goal(deal)}`;
}

/** @param {Day} day @param {DailyDeal} deal */
function open(day, deal) {
  const { date, patience: deals } = day;
  const { preset } = deal;
  const choose = (/** @type {DailyDeal} */ chosen) => {
    closeDialog();
    remember("preset", chosen.preset);
    history.replaceState(
      null,
      "",
      `?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), preset: chosen.preset })}`,
    );
    open(day, chosen)[deals.indexOf(chosen)].focus();
  };
  const tabs = deals.map((each) => button("", () => choose(each), { "aria-pressed": each === deal }));
  const labelTabs = () => {
    for (const [i, each] of deals.entries()) {
      const [sign, words] = standing(loadGame(dailyId(date, each.preset)));
      fill(tabs[i], capital(each.preset), sign && el("small", { "aria-hidden": true }, sign));
      set(tabs[i], { "aria-label": words ? `${capital(each.preset)}, ${words}` : undefined });
    }
  };
  const solution = siteUrl(deal.solution_page);
  player?.close();
  player = new Player(deal, {
    id: dailyId(date, preset),
    name: `${preset} · ${date}`,
    url: siteUrl(`day/${date}/`, { preset }),
    header: el("div", { class: "tabs", role: "group", "aria-label": "Preset" }, ...tabs),
    greeting: () => greeting(day, deal),
    onSave() {
      remember("welcomed", "yes");
      labelTabs();
    },
    onward() {
      const after = [...deals.slice(deals.indexOf(deal) + 1), ...deals];
      const next = after.find((each) => each !== deal && !loadGame(dailyId(date, each.preset))?.win);
      return [next && button(`Play ${next.preset}`, () => choose(next)), link("Solution", solution)];
    },
  });
  labelTabs();
  const rating = `${capital(preset)}, ${formatDate(date)}. Simulated difficulty: ${Math.round(deal.difficulty)} out of 100. `;
  fill(
    host,
    player.element,
    el("div", { class: "small-print" }, el("p", {}, rating, link("Solution", solution, "")), createCountdown()),
  );
  return tabs;
}

async function start() {
  if (!host.dataset.date || host.dataset.date >= today()) offerNewDay(siteUrl(""));
  const day = await openDay(host, (day) => day.patience.length > 0);
  if (!day) return;
  const wanted = [new URLSearchParams(location.search).get("preset"), setting("preset"), "classic"];
  open(day, wanted.map((name) => day.patience.find((deal) => deal.preset === name)).find(Boolean) ?? day.patience[0]);
  await player?.ready;
  keepOffline("patience");
}

start();
