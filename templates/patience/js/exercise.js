// A "your move" exercise in an article.
import { button, el, fill } from "../../js/shell/dom.js";
import { createQueue } from "../../js/shell/queue.js";
import { tokens } from "../../js/shell/text.js";
import { say } from "../../js/shell/words.js";
import { moveInWords, viewOf } from "./engine.js";
import { handleKey } from "./keys.js";
import { dealOn } from "./replay.js";
import { Table } from "./table.js";

/** @import { View } from "./engine.js" */

/** The first move is judged, and play goes on from it. @param {HTMLElement} host */
export async function mount(host) {
  const { moves: answers = "", also = "", why = "", realDeck } = host.dataset;
  const deal = dealOn(host);
  const start = await viewOf(deal, []);
  const message = el("p", { class: "message", role: "status" });
  const enqueue = createQueue(message);
  const play = (/** @type {string} */ tapped) => enqueue(() => playOn(tapped));
  const table = new Table(play);
  /** @type {string[]} */
  let moves = [];

  function reset() {
    moves = [];
    table.forgetTap();
    table.show(start);
    fill(message, say("deal-exercise.start"));
  }

  /** Where the author gave one card, the order of the rest means nothing. @param {View} view */
  const outOfCards = (view) => realDeck === undefined && view.left < start.left;

  /** @param {string} move @param {View} view */
  function comment(move, view) {
    const args = { move: moveInWords(view), why, prompt: view.prompt ?? "" };
    if (moves.length > 1) return say("deal-exercise.went-on", args);
    if (tokens(answers).includes(move)) return say("deal-exercise.right", args);
    return say(tokens(also).includes(move) ? "deal-exercise.also" : "deal-exercise.wrong", args);
  }

  /** @param {string} tapped */
  async function playOn(tapped) {
    const move = table.meaning(tapped);
    const before = table.view ?? start;
    if (outOfCards(before) && before.layout?.squares.includes(move)) {
      fill(message, say("deal-exercise.no-card"));
      return;
    }
    const view = await viewOf(deal, moves, move);
    moves = [...moves, move];
    const hidden = outOfCards(view);
    table.show({ ...view, card: hidden ? "" : view.card });
    // The reason for a clear or a slide may name the next card.
    fill(
      message,
      hidden && moves.length > 1 ? say("table.played", { action: view.action ?? "" }) : comment(move, view),
    );
  }

  reset();
  const toolbar = el(
    "div",
    { class: "toolbar" },
    button(say("deal-exercise.again"), () => enqueue(async () => reset())),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ event) => handleKey(event, table, play);
  fill(host, el("div", { class: "player", onkeydown }, table.element, message, toolbar));
}
