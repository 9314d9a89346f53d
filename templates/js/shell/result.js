// The dialog at the end of a game.
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { readId, unaided } from "./game.js";
import { readLog } from "./history.js";
import { createCountdown } from "./midnight.js";
import { streakWarning } from "./safekeeping.js";
import { createShare } from "./share.js";
import { statistics } from "./statistics.js";
import { list, say } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Child } from "./dom.js" */
/** @import { Help } from "./game.js" */
/** @import { Boast } from "./share.js" */

/** @param {Help} help */
function helpInWords(help) {
  if (unaided(help)) return say("result.unaided");
  const { hints, undos, retries, solution } = help;
  const taken = [
    solution ? say("result.solution") : "",
    retries ? say("result.try", { count: retries + 1 }) : "",
    hints ? say("result.hints", { count: hints }) : "",
    undos ? say("result.undos", { count: undos }) : "",
  ];
  return list(taken.filter(Boolean), "list.comma");
}

/** @param {[string, string | number][]} figures */
export function figureRow(figures) {
  return el(
    "dl",
    { class: "figure-row" },
    ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(value)))),
  );
}

/**
 * @param {Attempt} attempt A finished one.
 * @param {Help} help
 * @param {Omit<Boast, "headline"> & {name: string}} boast
 * @param {Child[]} actions
 */
export function showResult(attempt, help, boast, ...actions) {
  const { game } = attempt;
  const { date, name } = readId(game.id);
  const won = game.result === "won";
  const outcome = say(won ? "result.won" : "result.lost", { help: helpInWords(help) });
  const record = date && statistics(readLog(name).games, name);
  const site = document.querySelector(".brand")?.textContent ?? "";
  openDialog(
    say(won ? (unaided(help) ? "result.title-unaided" : "result.title-won") : "result.title-lost"),
    el("p", {}, say("result.summary", { outcome, details: boast.words })),
    !attempt.saved && el("p", { class: "error" }, say("result.not-stored")),
    el("p", { class: "actions" }, ...actions),
    record &&
      figureRow([
        [say("stats.played"), record.played],
        [say("stats.won"), record.won],
        [say("stats.streak"), record.streak],
        [say("stats.best"), record.best],
      ]),
    createShare({ ...boast, headline: `${say("share.name", { site, puzzle: boast.name })}\n${outcome}` }),
    record && attempt.saved && streakWarning(record.streak),
    date && createCountdown(),
  );
}
