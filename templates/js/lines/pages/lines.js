// A day's line puzzle, or any puzzle by its game and seed.
import "../../shell/page.js";
import { Attempt } from "../../shell/attempt.js";
import { formatDate, today } from "../../shell/dates.js";
import { openDay } from "../../shell/day.js";
import { byId, el, fill, link, notice, siteUrl } from "../../shell/dom.js";
import { dailyId } from "../../shell/history.js";
import { createCountdown, offerNewDay } from "../../shell/midnight.js";
import { keepOffline } from "../../shell/offline.js";
import { sentence } from "../../shell/text.js";
import { makePuzzle } from "../engine.js";
import { PuzzlePlayer } from "../puzzle.js";

/** @import { Puzzle } from "../engine.js" */

const host = byId("game");
const query = new URLSearchParams(location.search);

/** @param {Puzzle} puzzle */
function exploreLink({ game, setup }) {
  return link("Analyse it", siteUrl("lines/play/", { game, moves: setup, opponent: "friend" }));
}

async function openDaily() {
  if (!host.dataset.date || host.dataset.date >= today()) offerNewDay(siteUrl("lines/"));
  const day = await openDay(host, (day) => Boolean(day.lines), "lines/play/");
  if (!day?.lines) return;
  const { date, lines: puzzle } = day;
  const solution = siteUrl(puzzle.solution_page);
  const sitting = {
    attempt: new Attempt(dailyId(date, "lines")),
    name: `${puzzle.game} · ${date}`,
    url: siteUrl(`day/${date}/lines/`),
    onward: [link("Solution", solution), exploreLink(puzzle), link("Play patience", siteUrl(""))],
  };
  const player = new PuzzlePlayer(puzzle, sitting, puzzle.marks);
  const about = el("p", {}, `${formatDate(date)}. ${player.rules} `, link("Solution", solution, ""));
  fill(host, player.element, el("div", { class: "small-print" }, about, createCountdown()));
  await player.ready;
}

async function openBySeed() {
  const asked = { game: query.get("game") ?? "", seed: query.get("seed") ?? "", win_in: query.get("win_in") ?? "3" };
  for (const [name, value] of Object.entries(asked))
    document.querySelector(`#by-seed [name=${name}]`)?.setAttribute("value", value);
  fill(host, notice("Making the puzzle, and proving it…"));
  const puzzle = await makePuzzle(asked.game, asked.seed, asked.win_in);
  const { game, setup } = puzzle;
  const solution = siteUrl("lines/play/", { game, setup, replay: puzzle.solution });
  const player = new PuzzlePlayer(puzzle, {
    attempt: new Attempt(`puzzle/${game}/${puzzle.win_in} ${setup}`),
    name: `${game} · seed ${asked.seed}`,
    url: siteUrl("lines/", { ...asked, game }),
    onward: [link("Solution", solution), exploreLink(puzzle)],
  });
  fill(
    host,
    player.element,
    el("div", { class: "small-print" }, el("p", {}, `${player.rules} `, link("Solution", solution, ""))),
  );
}

(query.has("seed") ? openBySeed() : openDaily()).then(
  () => keepOffline("lines"),
  (error) => fill(host, notice(sentence(error))),
);
