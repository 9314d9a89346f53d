// What the player says about a game, on screen and aloud.
import { say } from "../../js/shell/words.js";
import { cardName } from "./cards.js";

/** @import { Deal, View } from "./engine.js" */

/** @param {Deal | View} game */
export function goal({ layout }) {
  return layout ? say(layout.goal, { divisor: layout.divisor }) : "";
}

/** What is worth showing under the table: what the last move did, and what can be done next. @param {View} view */
export function prompt({ prompt = "", cleared, move = "", result, left, grid, lines, layout }) {
  if (result !== "open") return prompt;
  if (cleared) return say("table.cleared", { count: (left + grid.filter(Boolean).length) / 3, prompt });
  const stuck = lines.find(({ state, squares }) => state === "stuck" && squares.includes(move));
  if (!stuck || !layout || lines.some(({ state }) => state === "ready" || state === "waiting")) return prompt;
  return say("table.stuck", { line: stuck.name, sum: stuck.sum, divisor: layout.divisor });
}

/** What a screen reader needs besides: the move just made, and the next card. @param {View} view */
export function narration({ action, card, left, result }) {
  const next = card && result === "open" ? ` ${say("table.next", { card: cardName(card), count: left })}` : "";
  return { before: action ? `${say("table.played", { action })} ` : "", after: next };
}
