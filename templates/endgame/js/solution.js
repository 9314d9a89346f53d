// A daily endgame's solution, worked out on the device. It reads as the generator writes one.

import { el } from "../../js/shell/dom.js";
import { say, tell } from "../../js/shell/words.js";
import { dealOn } from "../../patience/js/replay.js";
import { solutionOf } from "./engine.js";
import { replayEndgame } from "./replay.js";

/** @param {import("../../js/shell/words.js").Fact[]} facts */
const itemsOf = (facts) => facts.map((fact) => el("li", {}, tell(fact)));

/** @param {HTMLElement} host */
export async function workOut(host) {
  const deal = dealOn(host);
  const { moves, plan, trap, steps } = await solutionOf(deal);
  return [
    el("p", {}, say("endgame-answer.idea")),
    el("ul", {}, ...itemsOf(plan)),
    trap && el("p", {}, tell(trap)),
    el("p", {}, say("endgame-answer.moves"), " ", el("code", {}, moves)),
    el("ol", {}, ...itemsOf(steps)),
    await replayEndgame(deal, moves),
  ];
}
