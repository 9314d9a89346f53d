// What the player says about a game, on screen and aloud.
import { say } from "../shell/words.js";
import { cardName } from "./cards.js";

/** @import { Deal, View } from "./engine.js" */

/** @param {Deal | View} game */
export function goal({ layout }) {
  return layout ? say(layout.goal, { divisor: layout.divisor }) : "";
}

/** What is worth showing under the table. @param {View} view */
export function prompt(view) {
  return view.prompt ?? "";
}

/** What a screen reader needs besides: the move just made, and the next card. @param {View} view */
export function narration({ action, card, left, result }) {
  const next = card && result === "open" ? ` ${say("table.next", { card: cardName(card), count: left })}` : "";
  return { before: action ? `${say("table.played", { action })} ` : "", after: next };
}
