// The dialog at the end of a game.
import { practiceLink } from "../practice/links.js";
import { dayLines, gameLines } from "./boast.js";
import { today } from "./dates.js";
import { isOver } from "./daybar.js";
import { openDialog } from "./dialog.js";
import { el, fill, link, siteUrl } from "./dom.js";
import { figureRow } from "./figures.js";
import { readId, unaided } from "./game.js";
import { readLog } from "./history.js";
import { frontOf } from "./kinds.js";
import { createCountdown } from "./midnight.js";
import { recordOf, sayOutcome } from "./record.js";
import { resultToBeat, sideBySide, withResultToBeat } from "./rival.js";
import { homeScreenOffer } from "./safekeeping.js";
import { createShare } from "./share.js";
import { dayStatistics, scoreOfTry, statistics } from "./statistics.js";
import { daySummary, streakMark } from "./summary.js";
import { say } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Sitting } from "./controller.js" */
/** @import { Day } from "./day.js" */
/** @import { Child } from "./dom.js" */
/** @import { Game, Help } from "./game.js" */
/** @import { Ending } from "./kinds.js" */

/**
 * Shows the try's score. One that is still being worked out is stored when it comes.
 * @param {Attempt} attempt @param {Ending["score"]} coming @param {() => void} onScore Called too if that fails.
 */
function scoreBoard(attempt, coming, onScore) {
  const { game } = attempt;
  const stored = scoreOfTry(game, game.moves);
  const score = stored ?? coming;
  if (score === undefined) return;
  const figure = el("b", {}, String(stored ?? "…"));
  const board = el("p", { class: "score", "aria-live": "polite" }, figure, " ", say("result.score"));
  Promise.resolve(score).then(
    (value) => {
      attempt.scored(game, value);
      fill(figure, String(value));
      board.dataset.score = String(value);
      onScore();
    },
    () => {
      board.remove();
      onScore();
    },
  );
  return board;
}

/** @param {Game[]} log @param {string} series @param {string} title */
function seriesRecord(log, series, title) {
  const { played, won, streak, best } = statistics(log, series);
  const figures = figureRow([
    [say("stats.played"), played],
    [say("stats.won"), won],
    [say("stats.streak"), streak],
    [say("stats.best"), best],
  ]);
  return el("div", {}, el("h3", {}, title), figures);
}

/** Where to go once the day is over. @param {Day} day @param {Child} next */
function morePlay(day, next) {
  const ways = [
    practiceLink(),
    link(say("summary.earlier"), siteUrl("archive/")),
    link(say("day.free-play"), siteUrl(frontOf(day.puzzles).freePlay)),
  ];
  return el("section", {}, el("h3", {}, say("summary.more")), el("p", { class: "actions" }, next, ...ways));
}

/** The puzzle's address. A daily one's carries the result to beat. @param {Game} game @param {Sitting} sitting */
function addressToShare(game, { day, url }) {
  const record = recordOf(game);
  return day && record ? withResultToBeat(url, readId(game.id).name, record) : url;
}

/**
 * @param {Attempt} attempt A finished one.
 * @param {Help} help
 * @param {Ending} ending
 * @param {Sitting} sitting
 * @param {Child} again Starts another try.
 * @param {() => void} onShare
 */
export function showResult(attempt, help, ending, sitting, again, onShare) {
  const { game } = attempt;
  const { day, name, title = name } = sitting;
  const won = game.result === "won";
  const log = day ? readLog().games : [];
  const { streak } = dayStatistics(log);
  const details = el("details", { class: "more" });
  const share = createShare(
    ({ inWords, withMoves }) => {
      const pattern = inWords ? ending.summary : ending.emoji;
      const lines = day
        ? dayLines(day, { game, pattern, streak: day.date === today() ? streak : 0, inWords })
        : gameLines(name, sayOutcome({ won, help, score: scoreOfTry(attempt.game, game.moves) }), pattern);
      return [...lines, withMoves ? ending.replayUrl : addressToShare(attempt.game, sitting)].join("\n");
    },
    () => details.toggleAttribute("open", true),
    onShare,
  );
  share.button.classList.toggle("primary", won);
  fill(
    details,
    el("summary", {}, say("result.more")),
    el("p", { class: "actions" }, ...sitting.onward()),
    el("p", { class: "help" }, ending.key ?? say("result.key")),
    share.options,
    day && seriesRecord(log, readId(game.id).name, title),
  );
  const theirs = day && resultToBeat(readId(game.id).name);
  const standings = el("div");
  /** @param {boolean} scoring */
  const showStandings = (scoring) => {
    const mine = recordOf(attempt.game);
    fill(standings, mine && theirs && sideBySide(mine, theirs, scoring), day && daySummary(day));
  };
  showStandings(ending.score !== undefined);
  const onScore = () => {
    share.update();
    showStandings(false);
  };
  const over = day && isOver(day);
  const next = sitting.next?.();
  openDialog(
    say(won ? (unaided(help) ? "result.title-unaided" : "result.title-won") : "result.title-lost"),
    el(
      "div",
      { class: won ? "result won" : "result" },
      scoreBoard(attempt, ending.score, onScore),
      ending.scoring && el("p", { class: "help" }, ending.scoring),
      el("p", { class: "pattern", "aria-hidden": true }, ending.emoji),
      el("p", {}, say("result.summary", { outcome: sayOutcome({ won, help }), details: ending.summary })),
      standings,
      streak > 0 && streakMark(streak),
      !attempt.saved && el("p", { class: "error" }, say("result.not-stored")),
      el("div", { class: "share" }, share.button, share.status),
      el("p", { class: "actions" }, again, ...(ending.actions ?? []), !over && next),
      over && morePlay(day, next),
      attempt.saved && homeScreenOffer(streak),
    ),
    details,
    day?.date === today() && createCountdown(),
  );
}
