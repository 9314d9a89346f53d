// A deal on the screen: the table, and above it the card counter or the open deck.
import { el } from "../../js/shell/dom.js";
import { tokens } from "../../js/shell/text.js";
import { list, say } from "../../js/shell/words.js";
import { showCounts, showDeck } from "./counter.js";
import { handleKey, keyList, skipToGrid } from "./keys.js";
import { Table } from "./table.js";
import { goal, narration, prompt } from "./talk.js";

/** @import { Controls, Face } from "../../js/shell/kinds.js" */
/** @import { View } from "./engine.js" */
/** @import { Game, Moment } from "./kind.js" */

/** The saved position, or else the first card. @param {string[]} cards @param {string} saved @returns {View} */
function sketchedView(cards, saved) {
  const [count, ...grid] = saved.split(",");
  const known = grid.length === 9 && grid.every((card) => !card || cards.includes(card));
  const left = known ? Number(count) : cards.length;
  const card = cards[cards.length - left] ?? "";
  return { result: "open", grid: known ? grid : Array(9).fill(""), card, left, unseen: [], legal: [], lines: [] };
}

/** Spells out the small cards on a sum, when the last move brought them up. @param {View} view */
function whatIsNeeded({ lines, move = "" }) {
  const line = lines.find(({ needs, squares }) => needs.length && squares.includes(move));
  if (!line) return "";
  return say("table.needs", { line: line.name, sum: line.sum, values: list(line.needs.map(String), "list.or") });
}

/** @param {Game} deal @param {Controls} controls @returns {Face<Moment>} */
export function createFace(deal, controls) {
  const cards = tokens(deal.deck);
  const table = new Table(play);
  const strip = el("div", { class: "strip" });
  let counting = false;
  table.element.setAttribute("data-fresh", "");
  skipToGrid(table);

  /** @param {string} move */
  function play(move) {
    const control = table.controls.get(move);
    control?.classList.add("pending");
    controls.play(move).then(() => control?.classList.remove("pending"));
  }

  function drawStrip(on = counting) {
    const { left = 0, unseen = [] } = table.view ?? {};
    counting = on;
    strip.hidden = !deal.faceUp && !counting;
    if (deal.faceUp) showDeck(strip, cards.slice(cards.length - left + 1));
    else showCounts(strip, counting ? unseen : []);
  }

  /** @param {View} view */
  function show(view) {
    table.show(view);
    drawStrip();
    // For good, so that no button moves under a finger that undoes the first card.
    if (view.left < cards.length) table.element.removeAttribute("data-fresh");
    return { message: prompt(view) || whatIsNeeded(view), ...narration(view) };
  }

  return {
    board: table.element,
    above: strip,
    below: keyList(Boolean(deal.layout?.slides.length)),
    goal: goal(deal),
    sketch: (saved) => {
      const told = show({ ...sketchedView(cards, saved), layout: deal.layout });
      table.element.querySelector(".board")?.setAttribute("data-start", say("deal.invitation"));
      return told;
    },
    anticipate(tap) {
      const view = table.sketchOf(tap, cards);
      if (view) show(view);
    },
    show: ({ view }) => show(view),
    point: (move) => table.point(move),
    meaning: (tap) => table.meaning(tap),
    forgetTap: () => table.forgetTap(),
    onKey: (event) => handleKey(event, table, play, { u: () => controls.undo(), h: () => controls.help() }),
    aid: deal.faceUp ? undefined : { setting: "counter", label: say("deal.count"), show: drawStrip },
  };
}
