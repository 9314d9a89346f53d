// The list of a game's tries, from which the player can go back to any.
import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { tokens } from "./text.js";
import { say } from "./words.js";

/** @import { Game, Try } from "./game.js" */

/** @param {{moves: string}} each */
const lengthOf = ({ moves }) => tokens(moves).length;

/** The tries that are finished, further on or from another device: wins first, then the longest. @param {Game} game */
export function otherTries(game) {
  const isWin = (/** @type {Try} */ { result }) => Number(result === "won");
  const worthIt = game.tries.filter((each) => each.result !== "open" || lengthOf(each) >= lengthOf(game));
  const elsewhere = game.others.filter(({ moves }) => moves && !worthIt.some((each) => each.moves === moves));
  return [...worthIt, ...elsewhere]
    .filter((each) => each.moves !== game.moves)
    .sort((a, b) => isWin(b) - isWin(a) || lengthOf(b) - lengthOf(a));
}

/** @param {Game} game @param {(moves: string) => void} choose */
export function showTries(game, choose) {
  const buttons = otherTries(game).map((each) =>
    button(say(`tries.result.${each.result}`, { count: lengthOf(each) }), () => choose(each.moves)),
  );
  openDialog(say("tries.title"), el("p", {}, say("tries.help")), el("p", { class: "actions" }, ...buttons));
}
