// An endgame in an article. Nothing is saved.
import { viewOf } from "../patience/engine.js";
import { dealOn } from "../patience/replay.js";
import { Controller } from "../shell/controller.js";
import { fill } from "../shell/dom.js";
import { kind } from "./kind.js";

/** @param {HTMLElement} host */
export async function mount(host) {
  const deal = dealOn(host);
  const { layout } = await viewOf(deal, []);
  const endgame = { ...deal, squares: deal.grid ?? "", seed: "", solution: host.dataset.moves ?? "", layout };
  fill(host, new Controller(kind, endgame).element);
}
