// The two ways to move about in a game: taking moves back, and stepping through a record.
import { button, el, enable, set } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";
import { viewAfter, viewBefore } from "./engine.js";

/** @import { Side, View } from "./engine.js" */

/**
 * @typedef {(next: (view: View) => Promise<View | undefined>) => void} Go Draws what a step leads to, in its turn.
 *
 * @typedef {object} Steps
 * @property {HTMLElement[]} buttons
 * @property {HTMLElement} [slider]
 * @property {() => void} played Hears that the reader has made a move.
 * @property {(view: View) => string} follow Hears of each position, and may say where it lies.
 */

/** Undo and Restart. @param {Go} go @param {Side} [computer] @returns {Steps} */
export function takingBack(go, computer) {
  /** @type {View | undefined} The game that a restart left, until the next move is made. */
  let left;
  const undo = button(say("lines.match.undo"), () =>
    go(async (view) => {
      const restored = left;
      left = undefined;
      return restored ?? viewBefore(view, computer);
    }),
  );
  const restart = button(say("lines.match.restart"), () =>
    go((view) => {
      if (view.moves.length) left ??= view;
      return viewAfter(view, 0);
    }),
  );
  return {
    buttons: [undo, restart],
    played() {
      left = undefined;
    },
    follow(view) {
      enable(undo, view.moves.length > 0 || Boolean(left));
      return "";
    },
  };
}

/** How many moves two games have in common. @param {View} view @param {View} other */
export function sharedMoves({ moves }, other) {
  const parting = moves.findIndex((move, i) => move !== other.moves[i]);
  return parting < 0 ? moves.length : parting;
}

/** Back and Next through a record, which stays whole whatever else is tried. @param {Go} go @param {View} record */
export function steppingThrough(go, record) {
  /** The record, or else the side line that is being tried. */
  let line = record;
  const last = record.moves.length;
  const step = (/** @type {number} */ by) => go(({ moves }) => viewAfter(line, Math.max(0, moves.length + by)));
  const back = button(say("stepper.back"), () => step(-1), { "data-step": "back" });
  const forward = button(say("stepper.forward"), () => step(1), { "data-step": "forward" });
  const slider = el("input", { type: "range", class: "record-slider", max: last, "aria-label": say("stepper.move") });
  slider.addEventListener("input", () => go(() => viewAfter(record, slider.valueAsNumber)));
  /** @type {Steps} */
  const steps = {
    buttons: [back, forward],
    slider,
    played() {},
    follow(view) {
      const [at, shared] = [view.moves.length, sharedMoves(view, record)];
      if (shared === at) line = record;
      else if (sharedMoves(view, line) < at) line = view;
      enable(back, at > 0);
      enable(forward, at < line.moves.length);
      // A drag may be ahead of the board.
      if (!slider.matches(":active")) slider.valueAsNumber = shared;
      set(slider, { "aria-valuetext": say("stepper.position", { step: shared, last }) });
      return say(shared === at ? "lines.match.in-record" : "lines.match.side-line", { step: shared, last });
    },
  };
  return steps;
}
