/** @import { Table } from "./table.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Table} table @param {string} arrow */
function moveFocus(table, arrow) {
  const from = document.activeElement?.getAttribute("data-move") ?? "none";
  const board = table.view?.layout?.board ?? [];
  const row = board.findIndex((moves) => moves.includes(from));
  const [down, across] = ARROWS[arrow];
  table.controls.get(row < 0 ? "b2" : board[row + down]?.[board[row].indexOf(from) + across])?.focus();
}

/** Clears the one ready line, or steps the focus through several. @param {Table} table @param {(move: string) => void} play */
function clear(table, play) {
  const ready = table.view?.lines.filter((line) => line.state === "ready").map((line) => line.move) ?? [];
  if (ready.length === 1) return play(ready[0]);
  const focused = ready.indexOf(document.activeElement?.getAttribute("data-move") ?? "");
  table.controls.get(ready[(focused + 1) % ready.length])?.focus();
}

/**
 * Handles a key press: arrows move the focus, and slide with Shift; 1 to 9
 * place, as on a number pad; C clears; other letters come from shortcuts.
 * @param {KeyboardEvent} event
 * @param {Table} table
 * @param {(move: string) => void} play
 * @param {Record<string, () => void>} [shortcuts]
 */
export function handleKey(event, table, play, shortcuts = {}) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in ARROWS && event.shiftKey) play(key.slice("Arrow".length).toLowerCase());
  else if (key in ARROWS && table.element.contains(document.activeElement)) moveFocus(table, key);
  else if (/^[1-9]$/.test(key)) play(table.view?.layout?.squares[Number(key) - 1] ?? "");
  else if (key.toLowerCase() === "c") clear(table, play);
  else if (key.length === 1 && key.toLowerCase() in shortcuts) shortcuts[key.toLowerCase()]();
  else return;
  table.forgetTap();
  event.preventDefault();
}
