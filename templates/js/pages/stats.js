// Statistics, and the export and import of the log.
import "../shell/page.js";
import { readResults } from "../practice/log.js";
import { practiceRecord } from "../practice/progress.js";
import { isIn, today } from "../shell/dates.js";
import { byId, el, fill } from "../shell/dom.js";
import { figureRow, histogram, trend } from "../shell/figures.js";
import { readId } from "../shell/game.js";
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

/** The trend of scores is their mean over this many wins, or over a share of a long history. */
const [FEWEST_AVERAGED, SHARE_AVERAGED] = [10, 1 / 30];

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
  fill(byId("days"), figures, overnightOffer(), createCountdown());
}

/** The name of a game's kind, or of free play. A puzzle opened by seed has its kind in its id. @param {Game} game */
function groupOf({ id }) {
  const { date, name } = readId(id);
  if (date) return site.series.find((series) => series.name === name)?.kind;
  return name === FREE_PLAY.name ? name : id.split("/")[1];
}

/** Each kind apart, since their scores measure different things. @param {Game[]} games */
function drawScores(games) {
  const wins = games.filter((game) => game.win).sort((a, b) => (a.win?.at ?? 0) - (b.win?.at ?? 0));
  const charts = [...site.kinds, FREE_PLAY].flatMap(({ name, title }) => {
    const scores = wins.filter((game) => groupOf(game) === name).flatMap((game) => scoreOfWin(game) ?? []);
    if (!scores.length) return [];
    const count = Math.max(FEWEST_AVERAGED, Math.round(scores.length * SHARE_AVERAGED));
    let sum = 0;
    const means = scores.map((score, i) => {
      sum += score - (scores[i - count] ?? 0);
      return sum / Math.min(i + 1, count);
    });
    return [histogram(capital(title), scores), trend(say("stats.score-trend", { count }), means)];
  });
  fill(byId("scores"), charts.length > 0 && el("h2", {}, say("stats.scores")), ...charts);
}

async function drawPractice() {
  fill(byId("practice"), ...practiceRecord(await readResults()));
}

function draw() {
  const { games, unread } = readLog();
  drawDays(games);
  drawScores(games);
  drawPractice();
  const latest = today() < site.first ? site.first : today();
  const sections = [...site.series, FREE_PLAY].flatMap(({ name, title }) => {
    const { played, won, unaided, streak, best } = statistics(games, name);
    // A series that has yet to begin, or has ended, is here only for those who have played it, and has no streak.
    const away = site.series.some((each) => each.name === name && !isIn(latest, each));
    if (away && !played) return [];
    /** @type {[string, number][]} */
    const figures = [
      [say("stats.played"), played],
      [say("stats.won"), won],
      [say("stats.unaided"), unaided],
      [say("stats.streak"), streak],
      [say("stats.best"), best],
    ];
    const shown = figures.filter(([label]) => !away || label !== say("stats.streak"));
    const daily = name !== FREE_PLAY.name;
    return [el("h2", {}, capital(title)), figureRow(daily ? shown : figures.slice(0, 3))];
  });
  const skipped = Object.keys(unread).length;
  const note = say("stats.unread", { count: skipped });
  fill(host, ...sections, skipped > 0 && el("p", { class: "notice" }, note));
}

watchLog(draw);
draw();
offerMoving(draw);
settleScores().then((settled) => settled.length && draw());
