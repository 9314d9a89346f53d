// A board on which stones are set up by tapping, with either side to play.
import { button, el, fill } from "../../js/shell/dom.js";
import { say, sayError } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { recordOfStones, viewOf } from "./engine.js";
import { gameTitle, markSign } from "./talk.js";

/** @import { Side, View } from "./engine.js" */

/** @typedef {{marks: View["marks"], placing: string, toPlay: Side}} Draft */

/** The unfinished setup, if any. It lies in the page's entry in the history, which outlives a reload. */
export const savedDraft = () => /** @type {Draft | undefined} */ (history.state?.draft);

/** @param {Draft} [draft] */
const saveDraft = (draft) => history.replaceState({ draft }, "");

/** A button that shows one of two states, and swaps them. @param {() => string} label @param {() => void} swap */
function switchButton(label, swap) {
  const onPress = () => {
    swap();
    node.textContent = label();
  };
  const node = button(label(), onPress, { class: "switch" });
  return node;
}

/** @param {View} view The position to start from. @param {(view: View) => void} onDone @param {() => void} onCancel */
export function createSetup({ game, shape, marks: given, turn }, onDone, onCancel) {
  let { marks, placing, toPlay } = savedDraft() ?? { marks: { ...given }, placing: "x", toPlay: turn };
  const message = el("p", { class: "message", role: "status" });
  // Any mark may be set up, whatever the rule says of the next move.
  const board = new Board({ ...shape, choices: [], marks_change: false }, toggle, message);

  function draw() {
    board.show({ marks: { ...marks }, fouls: {}, last: [], lines: [], editable: true });
    fill(message, say("lines.setup.help"));
    saveDraft({ marks, placing, toPlay });
  }

  /** @param {string} cell */
  function toggle(cell) {
    if (marks[cell]) delete marks[cell];
    else marks[cell] = placing;
    draw();
  }

  function clear() {
    marks = {};
    draw();
  }

  function finish() {
    const [black, white] = ["x", "o"].map((mark) => Object.keys(marks).filter((cell) => marks[cell] === mark));
    const record = recordOfStones({ black: black.join(" "), white: white.join(" "), "to-play": toPlay });
    viewOf(game, record).then(
      (view) => leave(() => onDone(view)),
      (error) => fill(message, sayError(error)),
    );
  }

  /** @param {() => void} onward */
  function leave(onward) {
    saveDraft();
    onward();
  }

  const markSwitch = switchButton(
    () => say("lines.setup.placing", { mark: markSign(shape, placing) }),
    () => {
      placing = placing === "x" ? "o" : "x";
      draw();
    },
  );
  const turnSwitch = switchButton(
    () => say("lines.setup.turn", { side: shape[toPlay] }),
    () => {
      toPlay = toPlay === "first" ? "second" : "first";
      draw();
    },
  );
  draw();
  return el(
    "div",
    { class: "player setup" },
    el("p", { class: "heading", tabindex: -1 }, say("lines.setup.heading", { game: gameTitle(shape) })),
    board.element,
    el(
      "div",
      { class: "toolbar" },
      markSwitch,
      turnSwitch,
      button(say("lines.setup.clear"), clear),
      button(say("lines.setup.cancel"), () => leave(onCancel)),
      button(say("lines.setup.done"), finish, { class: "primary" }),
    ),
    message,
  );
}
