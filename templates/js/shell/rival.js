// A friend's result to beat, which a shared link carries as "beat=SERIES-won-SCORE-HINTS-UNDOS-RETRIES-SOLUTION".
// A stranger may have written it. So only numbers are taken from it, and it lives in the address alone.
import { el, notice } from "./dom.js";
import { unaided } from "./game.js";
import { sayOutcome } from "./record.js";
import { say } from "./words.js";

/** @import { Outcome } from "./record.js" */

const FORM = /^(.+)-(won|lost)-(100|\d\d?|x)-(\d{1,3})-(\d{1,3})-(\d{1,3})-([01])$/;
const MOST_COUNTED = 999;

/** Adds a result to the address of a daily puzzle. @param {string} address @param {string} series @param {Outcome} outcome */
export function withResultToBeat(address, series, { won, score, help }) {
  const counts = [help.hints, help.undos, help.retries].map((count) => Math.min(count, MOST_COUNTED));
  const url = new URL(address);
  url.searchParams.set(
    "beat",
    [series, won ? "won" : "lost", score ?? "x", ...counts, help.solution ? 1 : 0].join("-"),
  );
  return url.href;
}

/** The result that this page's address holds for a series, if it is well formed. @param {string} series @returns {Outcome | undefined} */
export function resultToBeat(series) {
  const [, name, result, score, ...counts] = FORM.exec(new URLSearchParams(location.search).get("beat") ?? "") ?? [];
  if (name !== series) return;
  const [hints, undos, retries, solution] = counts.map(Number);
  const help = { hints, undos, retries, solution: solution === 1 };
  return { won: result === "won", help, score: score === "x" ? undefined : Number(score) };
}

/** Stands above the board. @param {string} series */
export function rivalNotice(series) {
  const theirs = resultToBeat(series);
  return theirs && notice(say("rival.to-beat", { outcome: sayOutcome(theirs) }));
}

/**
 * A win beats a loss, and one with no help beats one with some. Then the score decides, or else the less help.
 * @param {Outcome} mine @param {Outcome} theirs
 */
function verdict(mine, theirs) {
  /** @param {Outcome} outcome */
  const merits = ({ won, help, score = 0 }) => [
    Number(won),
    Number(!help.solution),
    Number(unaided(help)),
    mine.score === undefined || theirs.score === undefined ? 0 : score,
    -(help.hints + help.undos + help.retries),
  ];
  const lead = merits(mine)
    .map((merit, i) => merit - merits(theirs)[i])
    .find(Boolean);
  if (!lead) return say("rival.level");
  return say(lead > 0 ? "rival.ahead" : "rival.behind");
}

/** @param {Outcome} mine @param {Outcome} theirs @param {boolean} scoring My score is still being worked out. */
export function sideBySide(mine, theirs, scoring) {
  /** @param {string} who @param {Outcome} outcome */
  const side = (who, { won, help, score }) => {
    const figure = el("b", {}, score === undefined ? (won ? "✓" : "✕") : String(score));
    return el("div", {}, el("dt", {}, who), el("dd", {}, figure, " ", sayOutcome({ won, help })));
  };
  return el(
    "div",
    { class: "rivals" },
    el("h3", {}, scoring ? "…" : verdict(mine, theirs)),
    el("dl", { class: "tiles" }, side(say("rival.you"), mine), side(say("rival.friend"), theirs)),
  );
}
