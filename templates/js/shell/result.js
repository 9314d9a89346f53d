// The dialog at the end of a game.
import { dayLines, gameLines, outcomeOf } from "./boast.js";
import { today } from "./dates.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { figureRow } from "./figures.js";
import { readId, unaided } from "./game.js";
import { readLog } from "./history.js";
import { createCountdown } from "./midnight.js";
import { streakWarning } from "./safekeeping.js";
import { createShare } from "./share.js";
import { dayStatistics, scoreOfTry, statistics } from "./statistics.js";
import { say } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Sitting } from "./controller.js" */
/** @import { Child } from "./dom.js" */
/** @import { Game, Help } from "./game.js" */
/** @import { Ending } from "./kinds.js" */

/**
 * Shows the try's score. One that is still being worked out is stored when it comes.
 * @param {Attempt} attempt @param {Ending["score"]} coming @param {() => void} onScore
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
    () => board.remove(),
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

/**
 * @param {Attempt} attempt A finished one.
 * @param {Help} help
 * @param {Ending} ending
 * @param {Sitting} sitting
 * @param {Child} again Starts another try.
 */
export function showResult(attempt, help, ending, sitting, again) {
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
        : gameLines(name, outcomeOf(won, help, scoreOfTry(attempt.game, game.moves)), pattern);
      return [...lines, withMoves ? ending.replayUrl : sitting.url].join("\n");
    },
    () => details.toggleAttribute("open", true),
  );
  share.button.classList.toggle("primary", won);
  fill(
    details,
    el("summary", {}, say("result.more")),
    el("p", { class: "actions" }, ...sitting.onward()),
    ending.key && el("p", { class: "help" }, ending.key),
    share.options,
    day && seriesRecord(log, readId(game.id).name, title),
  );
  openDialog(
    say(won ? (unaided(help) ? "result.title-unaided" : "result.title-won") : "result.title-lost"),
    el(
      "div",
      { class: won ? "result won" : "result" },
      scoreBoard(attempt, ending.score, share.update),
      el("p", { class: "pattern", "aria-hidden": true }, ending.emoji),
      el("p", {}, say("result.summary", { outcome: outcomeOf(won, help), details: ending.summary })),
      streak > 0 && el("p", { class: "streak" }, say("result.streak", { count: streak })),
      !attempt.saved && el("p", { class: "error" }, say("result.not-stored")),
      el("div", { class: "share" }, share.button, share.status),
      el("p", { class: "actions" }, again, ...(ending.actions ?? []), sitting.next?.()),
      attempt.saved && streakWarning(streak),
    ),
    details,
    day?.date === today() && createCountdown(),
  );
}
