// Looks cells up in the shape that the engine hands over.

/** @import { Shape } from "./engine.js" */

/** The labels of a point's column and row. @param {Shape} shape @param {number} x @param {number} y */
export function labelsAt({ endless, columns, rows }, x, y) {
  return endless ? [String(x), String(y)] : [columns[x] ?? "", rows[y] ?? ""];
}

/** A cell's name within its layer, or "" if the board has none there. @param {Shape} shape @param {number} x @param {number} y */
export function nameAt(shape, x, y) {
  const [column, row] = labelsAt(shape, x, y);
  if (shape.endless) return `${column}:${row}`;
  return column && row && !shape.holes.includes(column + row) ? column + row : "";
}

/** @param {Shape} shape @param {string} cell @returns {[number, number]} */
export function pointOf({ endless, columns, rows }, cell) {
  const [column, row] = endless ? cell.split(":") : [cell[0], cell.slice(1).split(".")[0]];
  return endless ? [Number(column), Number(row)] : [columns.indexOf(column), rows.indexOf(row)];
}
