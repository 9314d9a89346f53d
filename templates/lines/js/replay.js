import { el, fill } from "../../js/shell/dom.js";
import { createStepper } from "../../js/shell/stepper.js";
import { say } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { explain, recordOfStones, viewAfter, viewOf } from "./engine.js";
import { ending, moveInWords, sentences, sideName, tellAll } from "./talk.js";

/**
 * A step-through replay. The engine checks every move before any is shown.
 * @param {string} game
 * @param {string} setup The stones or moves before the first step.
 * @param {string} moves
 */
export async function createReplay(game, setup, moves) {
  const begun = await viewOf(game, setup);
  const whole = await viewOf(game, recordOfStones(begun.stones, [...begun.moves, moves].join(" ")));
  // After a pass, the moves before it have become stones.
  const start = recordOfStones(whole.stones) === recordOfStones(begun.stones) ? begun.moves.length : 0;
  const frames = await Promise.all(
    Array.from({ length: whole.moves.length - start + 1 }, (_, step) => viewAfter(whole, start + step)),
  );
  const board = new Board(whole.shape);
  const caption = el("p", { class: "message", role: "status" });
  const last = frames.length - 1;
  let shown = 0;
  const stepper = createStepper(last, async (step) => {
    const view = frames[step];
    shown = step;
    // A turn is explained when it is reached, since a record may have hundreds. It can be shown without that.
    const note = step ? await explain(view).catch(() => undefined) : undefined;
    if (shown !== step) return;
    const side = sideName(board.shape, frames[Math.max(step - 1, 0)].turn);
    board.show({ ...view, note });
    caption.textContent = step
      ? sentences(
          note?.does && note.move
            ? say("explain.step", { step, steps: last, side, move: note.move, does: note.does })
            : say("lines.turn.step", {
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
  return el("div", { class: "player replay" }, board.element, stepper, caption);
}

/** @param {HTMLElement} host */
export async function mount(host) {
  const { game = "", setup = "", moves = "" } = host.dataset;
  fill(host, await createReplay(game, setup, moves));
}
