// Games, players and positions, told in the site's words.
import { list, say, tell } from "../../js/shell/words.js";

/** @import { Fact } from "../../js/shell/words.js" */
/** @import { Shape, Side, Value, View } from "./engine.js" */

/** Puts whole sentences in a row. @param {...(string | false)} all */
export function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** @param {Shape} shape @param {string} [mark] */
export function markName({ stones }, mark) {
  if (!mark) return say("lines.board.empty");
  return say(stones ? `lines.stone.${mark}` : `lines.mark.${mark}`);
}

/** @param {Shape} shape @param {Side} side */
export function sideName(shape, side) {
  return tell(shape[side]);
}

/** A game's name for people, such as "4 in a row, 5×4 cylinder". @param {Shape} shape */
export function gameTitle({ title }) {
  return tell(title);
}

/** @param {Fact[]} facts Each a sentence or two. */
export function tellAll(facts) {
  return sentences(...facts.map(tell));
}

/** A mark as the eye knows it: "X", or "black". @param {Shape} shape @param {string} mark */
export function markSign({ stones }, mark) {
  return say(stones ? `lines.stone.${mark}` : `lines.letter.${mark}`);
}

/** A move, such as "b2" or, where the mark is chosen, "X on b2". @param {Shape} shape @param {string} move */
export function moveInWords(shape, move) {
  const [cell, mark] = move.split("=");
  return mark ? say("lines.turn.placed", { mark: markSign(shape, mark), cell }) : cell;
}

/** The moves of the latest turn, with their marks unless each player keeps to one. @param {View} view */
export function lastMoves({ shape, last, marks }) {
  const ownMarks = !shape.marks_change && !shape.choices.length;
  return list(last.map((cell) => (ownMarks ? cell : moveInWords(shape, `${cell}=${marks[cell]}`))));
}

/** The cells of the line that decided a game. @param {View} view */
export function winningCells({ lines }) {
  return lines[0].map(({ cell }) => cell).join(" ");
}

/** How a finished game ended, or "". @param {Shape} shape @param {View} view */
export function ending(shape, view) {
  const { winner, wonByLine } = view;
  if (winner === "undecided") return "";
  if (winner === "none") return say("lines.end.draw");
  if (!wonByLine) return say("lines.end.win", { side: shape[winner] });
  return say("lines.end.line", { side: shape[winner], cells: winningCells(view) });
}

/** A value as a cell shows it, and in words. @param {Value} value @returns {[string, string]} */
export function valueInWords({ result, turns }) {
  return [say(`lines.sign.${result}`, { count: turns }), say(`lines.value.${result}`, { count: turns })];
}

/** Where every mark is, for a screen reader. @param {Shape} shape @param {View["marks"]} marks */
export function positionInWords(shape, marks) {
  const told = ["x", "o"].map((mark) => {
    const cells = Object.keys(marks).filter((cell) => marks[cell] === mark);
    const args = { mark: markName(shape, mark), cells: cells.sort().join(", ") };
    return say(cells.length ? "lines.board.cells" : "lines.board.no-cells", args);
  });
  return sentences(...told);
}
