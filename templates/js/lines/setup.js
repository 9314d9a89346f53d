// A board on which stones are set up by tapping, with either side to play.
import { button, el, fill, set } from "../shell/dom.js";
import { say, sayError } from "../shell/words.js";
import { Board } from "./board.js";
import { recordOfStones, viewOf } from "./engine.js";
import { gameTitle } from "./talk.js";

/** @import { View } from "./engine.js" */

/**
 * Buttons of which one is pressed.
 * @param {Record<string, string>} labels By value. @param {string} first @param {(value: string) => void} onPick
 */
function choice(labels, first, onPick) {
  const buttons = Object.entries(labels).map(([value, label]) => {
    const pick = () => {
      for (const other of buttons) set(other, { "aria-pressed": other === node });
      onPick(value);
    };
    const node = button(label, pick, { "aria-pressed": value === first });
    return node;
  });
  return el("div", { class: "board-tools" }, ...buttons);
}

/** @param {View} view The position to start from. @param {(view: View) => void} onDone @param {() => void} onCancel */
export function createSetup({ game, shape, marks: given, turn }, onDone, onCancel) {
  let marks = { ...given };
  let placing = "x";
  let toPlay = turn === "first" ? "black" : "white";
  const message = el("p", { class: "message", role: "status" });
  // Any mark may be set up, whatever the rule says of the next move.
  const board = new Board({ ...shape, choices: [], marks_change: false }, toggle, message);

  function draw() {
    board.show({ marks: { ...marks }, fouls: {}, last: [], lines: [], editable: true });
    fill(message, say("lines.setup.help"));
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
    viewOf(game, record).then(onDone, (error) => fill(message, sayError(error)));
  }

  const placeLabel = (/** @type {string} */ mark) =>
    say(shape.stones ? `lines.setup.place.${mark}` : `lines.board.place.${mark}`);
  const turnLabel = (/** @type {"first" | "second"} */ side) => say("lines.setup.turn", { side: shape[side] });
  board.element.append(
    choice({ x: placeLabel("x"), o: placeLabel("o") }, placing, (mark) => {
      placing = mark;
    }),
    choice({ black: turnLabel("first"), white: turnLabel("second") }, toPlay, (side) => {
      toPlay = side;
    }),
  );
  draw();
  return el(
    "div",
    { class: "player setup" },
    el("p", { class: "heading", tabindex: -1 }, say("lines.setup.heading", { game: gameTitle(shape) })),
    board.element,
    message,
    el(
      "div",
      { class: "toolbar" },
      button(say("lines.setup.clear"), clear),
      button(say("lines.setup.cancel"), onCancel),
      button(say("lines.setup.done"), finish, { class: "primary" }),
    ),
  );
}
