// Steps through an endgame, with its cards face up and its own reason for each move.

import { fill } from "../../js/shell/dom.js";
import { tokens } from "../../js/shell/text.js";
import { createReplay, dealOn } from "../../patience/js/replay.js";
import { stepsOf } from "./engine.js";
import { EndgameTable } from "./table.js";

/** @import { Deal } from "../../patience/js/engine.js" */
/** @import { OnStep } from "../../patience/js/replay.js" */

/** @param {Deal} deal @param {string} moves @param {OnStep} [onStep] */
export async function replayEndgame(deal, moves, onStep) {
  const steps = await stepsOf(deal, moves);
  return createReplay(deal, moves, onStep, { table: new EndgameTable(tokens(deal.deck)), steps });
}

/** @param {HTMLElement} host */
export async function mount(host) {
  fill(host, await replayEndgame(dealOn(host), host.dataset.moves ?? ""));
}
