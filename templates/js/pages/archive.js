// Draws the archive again for the player's own date, which may be long after the build.
import "../shell/page.js";
import { addDays, today, weekday } from "../shell/dates.js";
import { byId, el, fill, link, siteUrl } from "../shell/dom.js";
import { dailyId } from "../shell/game.js";
import { loadGame, watchLog } from "../shell/history.js";
import { site } from "../shell/site.js";
import { SIGNS, standing } from "../shell/statistics.js";
import { list, say, sayDate } from "../shell/words.js";

const host = byId("archive");
const { first = "", last = "" } = host.dataset;
const latest = today() < last ? today() : last;
const month = host.dataset.month ?? (latest < first ? first : latest).slice(0, 7);

/** @param {string} yearAndMonth */
function monthName(yearAndMonth) {
  return sayDate(`${yearAndMonth}-01`, "date.month-year");
}

/** @param {string} date */
function dayCell(date) {
  if (!date.startsWith(month)) return el("td");
  const number = String(Number(date.slice(8)));
  if (date < first || date > latest) return el("td", {}, el("span", {}, number));
  const attributes = { href: siteUrl(`day/${date}/`), "aria-current": date === today() ? "date" : undefined };
  const results = site.series.flatMap(({ name, title }) => {
    const stands = standing(loadGame(dailyId(date, name)));
    if (!stands) return [];
    return {
      sign: SIGNS[stands],
      told: say("standing.of-series", { series: title, standing: say(`standing.${stands}`) }),
    };
  });
  const signs = el("small", { "aria-hidden": true }, results.map(({ sign }) => sign).join("\u200b"));
  const spoken = list(["", ...results.map(({ told }) => told)], "list.comma");
  return el("td", {}, el("a", attributes, number, signs, spoken && el("span", { class: "visually-hidden" }, spoken)));
}

function weeks() {
  const rows = [];
  for (
    let monday = addDays(`${month}-01`, -weekday(`${month}-01`));
    monday.slice(0, 7) <= month;
    monday = addDays(monday, 7)
  ) {
    rows.push(el("tr", {}, ...[0, 1, 2, 3, 4, 5, 6].map((day) => dayCell(addDays(monday, day)))));
  }
  return rows;
}

const months = [];
for (let day = latest; day >= first; day = addDays(`${day.slice(0, 7)}-01`, -1)) {
  months.push(el("li", {}, link(monthName(day.slice(0, 7)), siteUrl(`archive/${day.slice(0, 7)}/`), "")));
}

const [caption, body, pills] = host.querySelectorAll("caption, tbody, .pills");
fill(caption, monthName(month));
fill(body, ...weeks());
watchLog(() => fill(body, ...weeks()));
fill(pills, ...months);
