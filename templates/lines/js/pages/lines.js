// Today's line puzzles, or any puzzle by its game and seed.
import "../../../js/shell/page.js";
import { Controller } from "../../../js/shell/controller.js";
import { playDaily } from "../../../js/shell/daily.js";
import { byId, el, fill, link, notice, siteUrl } from "../../../js/shell/dom.js";
import { keepOffline } from "../../../js/shell/offline.js";
import { say, sayError } from "../../../js/shell/words.js";
import { makePuzzle, viewOf } from "../engine.js";
import { exploreLink, idOf, kind, replayUrl } from "../kind.js";
import { GamePicker, submitTo } from "../picker.js";
import { gameTitle, tellAll } from "../talk.js";

const host = byId("game");
const picker = new GamePicker();
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const [seedField, lengthField] = ["puzzle-seed", "puzzle-length"].map(field);
const query = new URLSearchParams(location.search);

async function playBySeed() {
  const asked = { game: query.get("game") ?? "", seed: query.get("seed") ?? "", win_in: query.get("win_in") ?? "3" };
  seedField.value = asked.seed;
  lengthField.value = asked.win_in;
  fill(host, notice(say("puzzle.making")));
  picker.show(await viewOf(asked.game, ""));
  const puzzle = await makePuzzle(asked.game, asked.seed, asked.win_in);
  const { game } = puzzle;
  const solution = replayUrl(puzzle, puzzle.solution, true);
  const controller = new Controller(kind, puzzle, {
    id: idOf(puzzle),
    name: say("puzzle.by-seed", { game: gameTitle(puzzle.shape), seed: asked.seed }),
    url: siteUrl("lines/", { ...asked, game }),
    onward: () => [link(say("play.solution"), solution), exploreLink(puzzle)],
  });
  const smallPrint = el("p", {}, tellAll(puzzle.shape.rules), " ", link(say("play.solution"), solution, ""));
  fill(host, controller.element, el("div", { class: "small-print" }, smallPrint));
  keepOffline("lines");
}

submitTo("by-seed", async () => {
  const [seed, length, status] = [seedField.value, lengthField.value, byId("by-seed-status")];
  fill(status, say("puzzle.making"));
  // The puzzle on this page is left only for one that exists.
  const { game } = await makePuzzle(picker.game, seed, length).finally(() => fill(status));
  return siteUrl("lines/", { game, seed, win_in: length });
});
if (query.has("seed")) playBySeed().catch((error) => fill(host, notice(sayError(error))));
else playDaily(host);
