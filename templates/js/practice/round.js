// One puzzle on the screen. Whatever ends the first try decides it, and after that the player may look around.
import { Controller } from "../shell/controller.js";
import { today } from "../shell/dates.js";
import { button, el, fill, link } from "../shell/dom.js";
import { say, sayError } from "../shell/words.js";
import { aboutTheme, guideLink, practiceUrl, themeName } from "./links.js";

/** @import { State } from "../shell/kinds.js" */
/** @import { Outcome } from "./results.js" */
/** @import { Served } from "./sources.js" */

/** @param {string} theme */
function themeItem(theme) {
  const name = link(themeName(theme), practiceUrl({ theme }), "");
  return el("li", {}, el("b", {}, name), " ", aboutTheme(theme), " ", guideLink(theme, say("practice.guide"), ""));
}

/** @param {Served} served @param {() => void} onNext @param {(outcome: Outcome) => void} onOutcome Called once. */
export function startRound({ kind, puzzle }, onNext, onOutcome) {
  const { rules = [], onward = [] } = kind.daily(puzzle, { title: "", date: today() });
  const answer = el("div", { class: "practice-answer" });
  const next = button(say("practice.next"), onNext);
  let decided = false;

  /** @param {Outcome} outcome */
  function decide(outcome) {
    if (!decided) onOutcome(outcome);
    decided = true;
  }

  /** @param {State} state */
  function onMove(state) {
    if (state.result === "open") return;
    decide(state.result === "won" ? "solved" : "failed");
    next.classList.add("primary");
    const why = el("div");
    fill(
      answer,
      why,
      puzzle.rating !== 0 && el("h2", {}, say("practice.puzzle-rating", { rating: String(puzzle.rating) })),
      puzzle.themes.length > 0 && el("ul", { class: "themes" }, ...puzzle.themes.map(themeItem)),
      // The toolbar is out of sight by the end of a long answer.
      el("p", { class: "actions" }, ...onward, kind.explain && button(say("practice.next"), onNext)),
    );
    kind.explain?.(puzzle, state).then(
      (reason) => fill(why, el("h2", {}, say("practice.why")), reason),
      (error) => fill(why, el("p", { class: "help" }, sayError(error))),
    );
  }

  const solution = button(say("play.solution"), () => controller.playOut());
  const controller = new Controller(kind, puzzle, undefined, {
    tools: [solution, next],
    onMove,
    onHint: () => decide("helped"),
    onSolution: () => decide("failed"),
  });
  const help = el("details", { class: "fold" }, el("summary", {}, say("daily.rules")));
  help.append(...rules.map((rule) => el("p", {}, rule)));
  return { controller, next, aside: [answer, help] };
}
