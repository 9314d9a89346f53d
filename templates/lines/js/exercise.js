// A "win in N" in an article.
import { Controller } from "../../js/shell/controller.js";
import { fill } from "../../js/shell/dom.js";
import { viewOf } from "./engine.js";
import { kind } from "./kind.js";

/** @param {HTMLElement} host */
export async function mount(host) {
  const { game = "", setup = "", moves = "", winIn } = host.dataset;
  const { shape, brief, stones, moves: before } = await viewOf(game, setup);
  const controller = new Controller(kind, {
    game,
    shape,
    brief,
    stones,
    setup: before.join(" "),
    solution: moves,
    win_in: Number(winIn),
    unique: false,
  });
  await controller.ready;
  fill(host, controller.element);
}
