// Today's line puzzles, or any puzzle by its game and seed.
import "../../shell/page.js";
import { Controller } from "../../shell/controller.js";
import { playDaily } from "../../shell/daily.js";
import { byId, el, fill, link, notice, siteUrl } from "../../shell/dom.js";
import { keepOffline } from "../../shell/offline.js";
import { say, sayError } from "../../shell/words.js";
import { makePuzzle } from "../engine.js";
import { exploreLink, kind, replayUrl } from "../kind.js";

const host = byId("game");
const query = new URLSearchParams(location.search);

async function playBySeed() {
  const asked = { game: query.get("game") ?? "", seed: query.get("seed") ?? "", win_in: query.get("win_in") ?? "3" };
  for (const [name, value] of Object.entries(asked))
    document.querySelector(`#by-seed [name=${name}]`)?.setAttribute("value", value);
  fill(host, notice(say("puzzle.making")));
  const puzzle = await makePuzzle(asked.game, asked.seed, asked.win_in);
  const { game, setup } = puzzle;
  const solution = replayUrl(puzzle, puzzle.solution);
  const controller = new Controller(kind, puzzle, {
    id: `puzzle/${game}/${puzzle.win_in} ${setup}`,
    name: say("puzzle.by-seed", { game, seed: asked.seed }),
    url: siteUrl("lines/", { ...asked, game }),
    onward: () => [link(say("play.solution"), solution), exploreLink(puzzle)],
  });
  const smallPrint = el("p", {}, controller.goal, " ", link(say("play.solution"), solution, ""));
  fill(host, controller.element, el("div", { class: "small-print" }, smallPrint));
  keepOffline("lines");
}

if (query.has("seed")) playBySeed().catch((error) => fill(host, notice(sayError(error))));
else playDaily(host);
