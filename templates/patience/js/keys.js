import { el, fill, set } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";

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
 * The digit or small letter that a press stands for. It goes by the key's place
 * where the layout prints something else there, as Russian and AZERTY ones do.
 * @param {KeyboardEvent} event
 */
function symbolOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? "";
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
  const symbol = symbolOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in ARROWS && event.shiftKey) play(key.slice("Arrow".length).toLowerCase());
  else if (key in ARROWS && table.element.contains(document.activeElement)) moveFocus(table, key);
  else if (/^[1-9]$/.test(symbol)) play(table.view?.layout?.squares[Number(symbol) - 1] ?? "");
  else if (symbol === "c") clear(table, play);
  else if (symbol in shortcuts) shortcuts[symbol]();
  else return;
  table.forgetTap();
  event.preventDefault();
}

/** The player's keys, folded away. @param {boolean} slides Whether the rules allow them. */
export function keyList(slides) {
  const keys = [
    [say("keys.arrows"), say("keys.arrows.does")],
    [say("keys.digits"), say("keys.digits.does")],
    ["C", say("keys.clear")],
    ...(slides ? [[say("keys.shift"), say("keys.shift.does")]] : []),
    ["U", say("keys.undo")],
    ["H", say("keys.hint")],
  ];
  const rows = keys.flatMap(([key, does]) => [el("dt", {}, key), el("dd", {}, does)]);
  return el("details", { class: "keys" }, el("summary", {}, say("keys.title")), el("dl", {}, ...rows));
}

/** Makes the page's first Tab stop lead to the grid, past the menu and the tabs. @param {Table} table */
export function skipToGrid(table) {
  const skip = /** @type {HTMLElement | null} */ (document.querySelector("a.skip"));
  if (!skip) return;
  fill(skip, say("keys.skip")).onclick = (event) => {
    event.preventDefault();
    // Not a square, where an Enter that is still held would place a card.
    const grid = table.controls.get("b2")?.parentElement;
    if (grid) set(grid, { tabindex: -1 }).focus();
  };
}
