// A first hint: where to look for a winning move, without naming it.
import { say } from "../../js/shell/words.js";

/** @import { View } from "./engine.js" */

/** The endless board has no rows to name, so the nearest stone stands in. @param {string} cell @param {string[]} stones */
function nearStone(cell, stones) {
  const [x, y] = cell.split(":").map(Number);
  const distances = stones.map((stone) => {
    const [across, up] = stone.split(":").map(Number);
    return Math.max(Math.abs(across - x), Math.abs(up - y));
  });
  const count = Math.min(...distances);
  return say("puzzle.nudge.near", { count, cell: stones[distances.indexOf(count)] });
}

/** @param {string} cell Such as "b2" or "b2.1". */
const placeOf = (cell) => ({ column: cell.replace(/\d.*/, ""), row: /\d+/.exec(cell)?.[0] ?? "" });

/**
 * Names the move's row or column, whichever leaves more to choose from. If neither leaves a choice, there is no nudge.
 * @param {View} view @param {string} move
 */
export function nudgeTowards({ shape, marks, legal }, move) {
  const [cell] = move.split("=");
  const stones = Object.keys(marks);
  if (shape.endless) return stones.length ? nearStone(cell, stones) : undefined;
  const { column, row } = placeOf(cell);
  const inRow = legal.filter((each) => placeOf(each).row === row).length;
  const inColumn = legal.filter((each) => placeOf(each).column === column).length;
  if (Math.max(inRow, inColumn) < 2) return;
  return inRow > inColumn ? say("puzzle.nudge.row", { row }) : say("puzzle.nudge.column", { column });
}
