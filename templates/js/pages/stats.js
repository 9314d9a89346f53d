// Statistics, and the export and import of the log.
import "../shell/page.js";
import { byId, el, fill } from "../shell/dom.js";
import { figureRow, histogram } from "../shell/figures.js";
import { readLog, watchLog } from "../shell/history.js";
import { createCountdown } from "../shell/midnight.js";
import { offerMoving } from "../shell/moving.js";
import { overnightOffer } from "../shell/overnight.js";
import { settleScores } from "../shell/scores.js";
import { site } from "../shell/site.js";
import { dayStatistics, scoreOfWin, statistics } from "../shell/statistics.js";
import { capital, say } from "../shell/words.js";

/** @import { Game } from "../shell/game.js" */

/** Games from the seed page, which the log files under this name. */
const FREE_PLAY = { name: "deal", title: say("day.free-play") };

const host = byId("statistics");

/** @param {Game[]} games */
function drawDays(games) {
  const { played, won, streak, best } = dayStatistics(games);
  const figures = figureRow([
    [say("stats.day-streak"), streak],
    [say("stats.best"), best],
    [say("stats.days-won"), won],
    [say("stats.days-played"), played],
  ]);
  const scores = games.flatMap((game) => scoreOfWin(game) ?? []);
  fill(byId("days"), figures, overnightOffer(), scores.length > 0 && histogram(scores), createCountdown());
}

function draw() {
  const { games, unread } = readLog();
  drawDays(games);
  const sections = [...site.series, FREE_PLAY].flatMap(({ name, title }) => {
    const { played, won, unaided, streak, best } = statistics(games, name);
    /** @type {[string, number][]} */
    const figures = [
      [say("stats.played"), played],
      [say("stats.won"), won],
      [say("stats.unaided"), unaided],
      [say("stats.streak"), streak],
      [say("stats.best"), best],
    ];
    const daily = name !== FREE_PLAY.name;
    return [el("h2", {}, capital(title)), figureRow(daily ? figures : figures.slice(0, 3))];
  });
  const skipped = Object.keys(unread).length;
  const note = say("stats.unread", { count: skipped });
  fill(host, ...sections, skipped > 0 && el("p", { class: "notice" }, note));
}

watchLog(draw);
draw();
offerMoving(draw);
settleScores().then((settled) => settled.length && draw());
