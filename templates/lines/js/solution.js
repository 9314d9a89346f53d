// A daily line puzzle's solution, worked out on the device. It reads as templates/lines_answer.templ writes one.
import { el } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";
import { solutionOf } from "./engine.js";
import { createReplay } from "./replay.js";
import { tellAll } from "./talk.js";

/** @param {HTMLElement} host */
export async function workOut({ dataset: { game = "", setup = "", winIn, seed } }) {
  const { solution, steps } = await solutionOf({ game, setup, win_in: Number(winIn), seed });
  return [
    await createReplay(game, setup, solution),
    el("ol", { class: "steps" }, ...steps.map((step) => el("li", {}, tellAll(step)))),
    el("p", { class: "help" }, say("lines-answer.setup", { moves: setup })),
  ];
}
