// A nine-card game with one move to make at each step. The real rules judge it.
import "../../shell/page.js";
import { byId, el, fill, link, notice, set, siteUrl } from "../../shell/dom.js";
import { remember } from "../../shell/store.js";
import { sentence } from "../../shell/text.js";
import { viewOf } from "../engine.js";
import { handleKey } from "../keys.js";
import { Table } from "../table.js";

const DEAL = { variant: "5-diag-migrate", deck: "7H 3S KD 4C 9D 6S 2H 8D AC" };
const STEPS = [
  ["a1", "A card goes on any empty square. Tap a1 to place the 7."],
  ["b1", "Put the 3 beside it, on b1."],
  ["c1", "Row 1 makes 10. A king counts 10 too: put it on c1."],
  ["x1", "20 is a multiple of five. Tap Clear beside row 1."],
  ["a1", "Three squares are free again. Put the 4 on a1."],
  ["b1", "Put the 9 on b1."],
  ["a2", "Row 1 needs a 2 or a 7. The 6 would spoil it, so use a2."],
  ["c1", "Here is the 2. Finish row 1, on c1."],
  ["x1", "That makes 15. Clear row 1."],
  ["down", "In Easy, cards can slide toward an empty edge. Tap the down arrow."],
  ["b2", "Diagonals count too. Put the 8 on b2."],
  ["c3", "An ace counts 1. Put it on c3."],
  ["xu", "Clear the rising diagonal, with the button at the bottom left."],
];
const MOVES = STEPS.map(([move]) => move);

let step = 0;
const table = new Table(DEAL.variant, play);
const heading = el("p", { class: "heading" });
const message = el("p", { class: "message lesson", role: "status" });
const leave = link("Skip the tutorial", siteUrl(""));

async function draw() {
  const at = step;
  try {
    table.show(await viewOf(DEAL, MOVES.slice(0, at)));
  } catch (error) {
    return fill(byId("game"), notice(sentence(error)));
  }
  const [move, text] = STEPS[at] ?? [
    "",
    "You won! A real game has 51 cards, and is lost if the grid fills with nothing to clear.",
  ];
  table.point(move);
  fill(heading, move ? `Step ${at + 1} of ${STEPS.length}` : "That is the whole game");
  fill(message, text);
  if (!move) set(fill(leave, "Play today’s deal"), { class: "button primary" }).focus();
}

/** @param {string} move */
function play(move) {
  if ([move, table.meaning(move)].includes(MOVES[step])) {
    step++;
    draw();
  } else if (step < STEPS.length) fill(message, `Not that one. ${STEPS[step][1]}`);
}

remember("welcomed", "yes");
document.addEventListener("keydown", (event) => handleKey(event, table, play));
fill(
  byId("game"),
  el("div", { class: "player" }, heading, table.element, message, el("div", { class: "toolbar" }, leave)),
);
draw();
