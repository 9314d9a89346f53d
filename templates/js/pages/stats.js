// Statistics, and the export and import of the log.
import "../shell/page.js";
import { byId, el, fill } from "../shell/dom.js";
import { migrate, readLog, watchLog } from "../shell/history.js";
import { createCountdown } from "../shell/midnight.js";
import { offerMoving } from "../shell/moving.js";
import { figureRow } from "../shell/result.js";
import { site } from "../shell/site.js";
import { statistics } from "../shell/statistics.js";
import { capital, say } from "../shell/words.js";

/** Games from the seed page, which the log files under this name. */
const FREE_PLAY = { name: "deal", title: say("day.free-play") };

const host = byId("statistics");

function draw() {
  const { games, unread } = readLog();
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
  fill(host, createCountdown(), ...sections, skipped > 0 && el("p", { class: "notice" }, note));
}

migrate();
watchLog(draw);
draw();
offerMoving(draw);
