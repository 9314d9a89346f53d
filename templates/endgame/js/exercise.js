// An endgame in an article. Nothing is saved.

import { Controller } from "../../js/shell/controller.js";
import { fill } from "../../js/shell/dom.js";
import { viewOf } from "../../patience/js/engine.js";
import { dealOn } from "../../patience/js/replay.js";
import { kind } from "./kind.js";

/** @param {HTMLElement} host */
export async function mount(host) {
  const deal = dealOn(host);
  const { layout } = await viewOf(deal, []);
  const endgame = { ...deal, squares: deal.grid ?? "", seed: "", solution: host.dataset.moves ?? "", layout };
  fill(host, new Controller(kind, endgame).element);
}
