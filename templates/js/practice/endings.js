// What stands in place of a puzzle when a run is over, or no mistake is left.
import { el, link } from "../shell/dom.js";
import { say, sayDate } from "../shell/words.js";
import { guideLink, kindName, mistakesUrl, practiceUrl, themeName } from "./links.js";
import { isDue, mistakesIn } from "./mistakes.js";
import { ratingOf } from "./rating.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Offer } from "./links.js" */
/** @import { Outcome, Result } from "./results.js" */

/** @param {string} title @param {Child[]} children */
function panel(title, ...children) {
  return el("section", { class: "practice-end" }, el("h2", { tabindex: -1 }, title), ...children);
}

/** @param {Child[]} children */
const actions = (...children) => el("p", { class: "actions centred" }, ...children);

/** @param {Outcome[]} outcomes @param {Result[]} results @param {Offer} offer @param {string} [theme] */
export function runSummary(outcomes, results, offer, theme) {
  const solved = outcomes.filter((outcome) => outcome === "solved").length;
  const signs = outcomes.map((outcome) => ({ solved: "🟩", helped: "🟡", failed: "❌" })[outcome]);
  const rating = String(Math.round(ratingOf(results, offer.kind).rating));
  return panel(
    say("practice.run.solved", { solved, count: outcomes.length }),
    theme && el("p", {}, themeName(theme)),
    el("p", { class: "pattern", "aria-hidden": true }, signs.join("")),
    el("p", {}, say("practice.run.rating", { kind: kindName(offer), rating })),
    solved < outcomes.length && el("p", {}, say("practice.run.missed")),
    actions(
      theme && guideLink(theme, say("practice.run.back"), "button primary"),
      link(say("practice.run.again"), location.href.split("#")[0]),
      link(say("practice.go-on"), practiceUrl({ kind: offer.kind })),
    ),
  );
}

/** @param {Result[]} results */
export function queueSummary(results) {
  const queue = mistakesIn(results);
  const [soonest] = queue.map(({ due }) => due).sort();
  const passedOver = queue.some(isDue);
  const waiting = queue.length > 0 && !passedOver;
  return panel(
    say("practice.mistakes.title"),
    !queue.length && el("p", {}, say("practice.mistakes.none")),
    waiting && el("p", {}, say("practice.mistakes.waiting", { count: queue.length, date: sayDate(soonest) })),
    el("p", { class: "help" }, say("practice.mistakes.about")),
    actions(
      link(say("practice.go-on"), practiceUrl(), "button primary"),
      passedOver && link(say("practice.mistakes.skipped"), mistakesUrl()),
      waiting && link(say("practice.mistakes.early"), practiceUrl({ show: "mistakes", early: "1" })),
    ),
  );
}
