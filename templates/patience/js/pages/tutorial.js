// A nine-card game with one move to make at each step. The real rules judge it.
import "../../../js/shell/page.js";
import { byId, el, fill, link, notice, set, siteRoot, siteUrl } from "../../../js/shell/dom.js";
import { frontOf } from "../../../js/shell/kinds.js";
import { site } from "../../../js/shell/site.js";
import { remember } from "../../../js/shell/store.js";
import { say, sayError } from "../../../js/shell/words.js";
import { viewOf } from "../engine.js";
import { handleKey, skipToGrid } from "../keys.js";
import { Table } from "../table.js";

const DEAL = { variant: "5-diag-migrate", deck: "7H 3S KD 4C 9D 6S 2H 8D AC" };
const MOVES = ["a1", "b1", "c1", "x1", "a1", "b1", "a2", "c1", "x1", "down", "b2", "c3", "xu"];

/** The shared deal from whose page the reader came, if there is one. */
function dealLeft() {
  const path = document.referrer.startsWith(siteRoot.href) ? document.referrer.slice(siteRoot.href.length) : "";
  return /^(day\/[\d-]+\/(\?|$)|(seed\/)?\?)/.test(path) ? document.referrer : "";
}

let step = 0;
const table = new Table(play);
const heading = el("p", { class: "heading" });
const message = el("p", { class: "message lesson", role: "status" });
const leave = link(say("tutorial.skip"), dealLeft() || siteUrl(""));

async function draw() {
  const at = step;
  try {
    table.show(await viewOf(DEAL, MOVES.slice(0, at)));
  } catch (error) {
    return fill(byId("game"), notice(sayError(error)));
  }
  const move = MOVES[at] ?? "";
  table.point(move);
  fill(heading, say(move ? "tutorial.progress" : "tutorial.over", { step: at + 1, count: MOVES.length }));
  fill(message, say(move ? `tutorial.step.${at + 1}` : "tutorial.won"));
  const daily = site.series.some(({ kind }) => kind === "patience");
  const today = daily ? "tutorial.onward" : `kind.${frontOf(site.series).name}.play`;
  if (!move) set(fill(leave, say(dealLeft() ? "tutorial.back" : today)), { class: "button primary" }).focus();
}

/** @param {string} move */
function play(move) {
  if ([move, table.meaning(move)].includes(MOVES[step])) {
    step++;
    draw();
  } else if (step < MOVES.length) fill(message, say("tutorial.wrong", { lesson: say(`tutorial.step.${step + 1}`) }));
}

remember("welcomed", "yes");
skipToGrid(table);
document.addEventListener("keydown", (event) => handleKey(event, table, play));
fill(
  byId("game"),
  el("div", { class: "player" }, heading, table.element, message, el("div", { class: "toolbar" }, leave)),
);
draw();
