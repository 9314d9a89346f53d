// The pictures of what wins a game, which the engine composes.
import { closeDialog, openDialog } from "../../js/shell/dialog.js";
import { button, el } from "../../js/shell/dom.js";
import { remember, setting } from "../../js/shell/store.js";
import { say, tell } from "../../js/shell/words.js";
import { Board } from "./board.js";
import { pointOf } from "./grid.js";
import { gameTitle } from "./talk.js";

/** @import { Example, Shape } from "./engine.js" */

/** @param {Shape} shape @param {Example} example */
function figureOf(shape, example) {
  const board = new Board(shape);
  board.show({ ...example, last: [] });
  if (board.viewport.movable) board.viewport.closeIn(Object.keys(example.marks).map((cell) => pointOf(shape, cell)));
  const caption = el("figcaption", {}, ...example.says.map((fact) => el("p", {}, tell(fact))));
  return el("figure", { class: "example" }, board.element, caption);
}

/**
 * Shows what wins, unless the reader has met this game. Returns a button that shows it again.
 * @param {string} game Spelled out. @param {Shape} shape @param {Example[]} examples
 */
export function introduce(game, shape, examples) {
  const show = () =>
    openDialog(
      say("lines.example.title"),
      el("p", {}, el("b", {}, gameTitle(shape))),
      ...examples.map((example) => figureOf(shape, example)),
      el("p", { class: "actions" }, button(say("lines.example.done"), closeDialog, { class: "primary" })),
    );
  if (!setting(`met:${game}`)) show();
  remember(`met:${game}`, "yes");
  return button(say("lines.example.title"), show, { class: "what-wins" });
}
