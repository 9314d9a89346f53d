import { el, fill } from "../../js/shell/dom.js";
import { createStepper } from "../../js/shell/stepper.js";
import { say } from "../../js/shell/words.js";
import { framesOf, moveInWords } from "./engine.js";
import { Table } from "./table.js";

/** @import { Deal } from "./engine.js" */

/**
 * @typedef {(played: string[], wins: boolean) => void} OnStep
 *   Hears of each position that is shown, and whether the last is a win.
 * @typedef {{table?: Table, steps?: string[]}} Telling Another table to show it on, and other words for each move.
 */

/**
 * A step-through replay. The engine checks every move before any is shown.
 * @param {Deal} deal @param {string} moves @param {OnStep} [onStep] @param {Telling} [telling]
 */
export async function createReplay(deal, moves, onStep, { table = new Table(), steps } = {}) {
  const frames = await framesOf(deal, moves);
  const caption = el("p", { class: "message", role: "status" });
  const last = frames.length - 1;
  const stepper = createStepper(last, (step) => {
    const { move = "", result } = frames[step];
    table.show(frames[step]);
    table.point(move);
    caption.textContent = step
      ? say(`deal-replay.step.${result}`, { step, last, move: steps?.[step - 1] ?? moveInWords(frames[step]) })
      : say("deal-replay.start", { count: last });
    const played = frames.slice(1, step + 1).map((frame) => frame.move ?? "");
    onStep?.(played, frames[last].result === "won");
  });
  return el("div", { class: "player replay" }, table.element, caption, stepper);
}

/** Reads the deal that a template wrote on an element. @param {HTMLElement} host @returns {Deal} */
export function dealOn({ dataset: { variant = "", deck = "", grid } }) {
  return { variant, deck, grid };
}

/** @param {HTMLElement} host */
export async function mount(host) {
  fill(host, await createReplay(dealOn(host), host.dataset.moves ?? ""));
}
