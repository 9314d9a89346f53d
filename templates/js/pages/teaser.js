// A day's picture and a way in, for another site's sidebar.
import { joinHost } from "../embed/guest.js";
import { onTheWeb, surroundings } from "../embed/protocol.js";
import { today } from "../shell/dates.js";
import { openDay } from "../shell/day.js";
import { dayNumber } from "../shell/daybar.js";
import { byId, el, fill, siteUrl } from "../shell/dom.js";
import { frontOf } from "../shell/kinds.js";
import { site } from "../shell/site.js";
import { say, sayDate } from "../shell/words.js";

/** @param {HTMLElement} host */
async function tease(host) {
  const day = await openDay(host, () => true, frontOf(site.series).freePlay);
  if (!day) return;
  const wanted = new URLSearchParams(location.search).get("series")?.toLowerCase();
  const asked = day.puzzles.find(({ series }) => series === wanted);
  const isToday = day.date === today();
  const href = onTheWeb(surroundings()?.link) ?? siteUrl(isToday ? "" : day.page, { series: asked?.series });
  const label = isToday ? say("daily.today") : say(`kind.${asked?.kind ?? frontOf(day.puzzles).name}.play`);
  const number = el("b", {}, say("bar.number", { number: dayNumber(day.date) }));
  const parts = [
    day.picture && el("img", { src: siteUrl(day.picture), alt: "", width: 1200, height: 630 }),
    el("span", {}, number, " ", el("time", { datetime: day.date }, sayDate(day.date, "date.short"))),
    el("span", { class: "button primary" }, label),
  ];
  fill(host, el("a", { href, target: "_top" }, ...parts));
}

joinHost();
tease(byId("teaser"));
