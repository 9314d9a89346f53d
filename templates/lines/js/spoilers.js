// The analysis of a puzzle's position shows its solution, however the position was reached.
import { watchPuzzles } from "../../js/shell/spoilers.js";
import { kind } from "./kind.js";

/** @import { View } from "./engine.js" */
/** @import { Task } from "./kind.js" */

const noteShown = watchPuzzles(kind);

/** Whether the board has the puzzle's position, or has just been played on from it. @param {View} view @param {Task} puzzle */
function shows(view, { game, marks = {}, win_in }) {
  if (game !== view.game || Object.entries(marks).some(([cell, mark]) => view.marks[cell] !== mark)) return false;
  const added = Object.keys(view.marks).length - Object.keys(marks).length;
  if (added > view.moves.length || added >= 2 * win_in) return false;
  return view.moves.slice(view.moves.length - added).every((move) => !marks[move.split("=")[0]]);
}

/** @param {View} view */
export const noteAnalysed = (view) => noteShown((puzzle) => shows(view, puzzle));
