import { el, fill } from "../shell/dom.js";
import { createStepper } from "../shell/stepper.js";
import { words } from "../shell/text.js";
import { say } from "../shell/words.js";
import { Board } from "./board.js";
import { viewOf } from "./engine.js";
import { ending, moveInWords, sentences, sideName, tellAll } from "./talk.js";

/**
 * A step-through replay. The engine checks every move before any is shown.
 * @param {string} game
 * @param {string} setup The moves before the first step.
 * @param {string} moves
 */
export async function createReplay(game, setup, moves) {
  const whole = await viewOf(game, `${setup} ${moves}`);
  const start = words(setup).length;
  const steps = Array.from({ length: whole.moves.length - start + 1 }, (_, step) => whole.moves.slice(0, start + step));
  const frames = await Promise.all(steps.map((played) => viewOf(whole.game, played.join(" "))));
  const board = new Board(whole.shape);
  const caption = el("p", { class: "message", role: "status" });
  const last = frames.length - 1;
  const stepper = createStepper(last, (step) => {
    const view = frames[step];
    const side = sideName(board.shape, frames[Math.max(step - 1, 0)].turn);
    board.show(view);
    caption.textContent = step
      ? sentences(
          say("lines.turn.step", {
            step,
            steps: last,
            side,
            move: moveInWords(view.shape, view.moves[start + step - 1]),
          }),
          tellAll(view.notes),
          ending(board.shape, view),
        )
      : say("lines.turn.next", { side });
  });
  return el("div", { class: "player replay" }, board.element, caption, stepper);
}

/** @param {HTMLElement} host */
export async function mount(host) {
  const { game = "", setup = "", moves = "" } = host.dataset;
  fill(host, await createReplay(game, setup, moves));
}
