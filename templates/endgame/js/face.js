// An endgame on the screen.

import { tokens } from "../../js/shell/text.js";
import { say } from "../../js/shell/words.js";
import { handleKey, keyList, skipToGrid } from "../../patience/js/keys.js";
import { goal, narration, prompt } from "../../patience/js/talk.js";
import { EndgameTable } from "./table.js";

/** @import { View } from "../../patience/js/engine.js" */
/** @import { Controls, Face } from "../../js/shell/kinds.js" */
/** @import { Endgame } from "./engine.js" */
/** @import { Moment } from "./kind.js" */

/** @param {Endgame} endgame */
export function goalOf(endgame) {
  return say("endgame.goal", { goal: goal(endgame) });
}

/** @param {Moment} moment */
function comment({ view, result, why }) {
  if (result === "won") return say("endgame.solved");
  return why ? say("endgame.miss", { why }) : say("endgame.on-track", { prompt: view.prompt ? prompt(view) : "" });
}

/** The saved position, or else the first. @param {Endgame} endgame @param {string} saved @returns {View} */
function sketchedView({ squares, deck, layout }, saved) {
  const [cards, first] = [tokens(deck), tokens(squares).map((code) => (code === "." ? "" : code))];
  const [count, ...grid] = saved.split(",");
  const known = grid.length === 9 && grid.every((card) => first.includes(card) || cards.includes(card));
  const left = known ? Number(count) : cards.length;
  const card = cards[cards.length - left] ?? "";
  return { result: "open", grid: known ? grid : first, card, left, unseen: [], legal: [], lines: [], layout };
}

/** @param {Endgame} endgame @param {Controls} controls @returns {Face<Moment>} */
export function createFace(endgame, controls) {
  const cards = tokens(endgame.deck);
  const heading = say("endgame.heading", { count: cards.length });
  const play = (/** @type {string} */ move) => controls.play(move);
  const table = new EndgameTable(cards, play);
  skipToGrid(table);

  return {
    board: table.element,
    below: keyList(false),
    goal: goalOf(endgame),
    sketch(saved) {
      table.show(sketchedView(endgame, saved));
      return { heading };
    },
    anticipate(tap) {
      const view = table.sketchOf(tap, cards);
      if (view) table.show(view);
    },
    show(moment) {
      const view = { ...moment.view, result: moment.result };
      table.show(view);
      return { heading, message: comment(moment), ...narration(view) };
    },
    point: (move) => table.point(move),
    meaning: (tap) => table.meaning(tap),
    forgetTap: () => table.forgetTap(),
    onKey: (event) => handleKey(event, table, play, { u: () => controls.undo(), h: () => controls.help() }),
  };
}
