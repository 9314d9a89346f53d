import { button, el, enable, set } from "./dom.js";
import { say } from "./words.js";

const AUTOPLAY_MS = 900;

/**
 * The controls of a replay: back, forward, scrub and autoplay.
 * @param {number} last The number of moves.
 * @param {(step: number) => void} show Draws the position after that many moves.
 */
export function createStepper(last, show) {
  let step = 0;
  let timer = 0;
  const slider = el("input", { type: "range", min: 0, max: last, value: 0, "aria-label": say("stepper.move") });
  const back = button(say("stepper.back"), () => jump(step - 1), { "data-step": "back" });
  const forward = button(say("stepper.forward"), () => jump(step + 1), { "data-step": "forward" });
  const auto = button(say("stepper.play"), () => (timer ? pause() : play()), { "data-step": "auto", class: "primary" });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));

  /** @param {number} to */
  function go(to) {
    step = Math.max(0, Math.min(last, to));
    slider.valueAsNumber = step;
    set(slider, { "aria-valuetext": say("stepper.position", { step, last }) });
    enable(back, step > 0);
    enable(forward, step < last);
    show(step);
  }

  /** @param {number} to */
  function jump(to) {
    pause();
    go(to);
  }

  // The contents of closed details may keep their boxes.
  const inView = () => slider.getClientRects().length > 0 && !slider.closest("details:not([open])");

  function play() {
    go(step === last ? 0 : step + 1);
    auto.textContent = say("stepper.pause");
    timer = setInterval(() => (step < last && inView() ? go(step + 1) : pause()), AUTOPLAY_MS);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    auto.textContent = say("stepper.play");
  }

  go(0);
  return el("div", { class: "stepper" }, slider, back, auto, forward);
}
