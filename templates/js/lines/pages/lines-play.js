// Any line game from the empty board or from pasted moves. The address holds the
// game, so a reload resumes it and a link shares it.
import "../../shell/page.js";
import { byId, el, fill, notice, siteUrl } from "../../shell/dom.js";
import { keepOffline } from "../../shell/offline.js";
import { say, sayError } from "../../shell/words.js";
import { prepareSearch, viewOf } from "../engine.js";
import { Match } from "../match.js";
import { createReplay } from "../replay.js";

/** @import { View } from "../engine.js" */

const host = byId("game");
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const [games, name, opponent, side, record, sgf] = ["games", "name", "opponent", "side", "record", "sgf"].map(field);
const query = new URLSearchParams(location.search);

/** @param {{game: string, moves: string[]}} view @param {{opponent: string, side: string}} players */
function addressOf({ game, moves }, players) {
  return siteUrl("lines/play/", { game, ...players, moves: moves.join(" ") });
}

async function open() {
  name.value = query.get("game") ?? "3x3-k3";
  if (query.has("replay"))
    return fill(host, await createReplay(name.value, query.get("setup") ?? "", query.get("replay") ?? ""));
  for (const select of [opponent, side]) {
    const usual = select.value;
    select.value = query.get(select.id) ?? usual;
    select.value ||= usual;
  }
  const start = await viewOf(name.value, query.get("moves") ?? "");
  games.value = name.value = start.game;
  const players = { opponent: opponent.value, side: side.value };
  /** @param {View} view */
  const keep = (view) => {
    history.replaceState(null, "", addressOf(view, players));
    record.value = view.moves.join(" ");
    sgf.value = view.sgf || say("lines.match.no-sgf");
  };
  const computerSide = players.side === "first" ? "second" : "first";
  const match = new Match(
    start,
    players.opponent === "friend" ? undefined : { strength: players.opponent, side: computerSide },
    keep,
  );
  fill(host, match.element, el("p", { class: "small-print" }, match.rules));
  prepareSearch();
}

/** Checks what was typed before it leaves the page. @param {string} form @param {() => string} moves */
function startFrom(form, moves) {
  byId(form).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      location.assign(addressOf(await viewOf(name.value, moves()), { opponent: opponent.value, side: side.value }));
    } catch (error) {
      fill(byId(`${form}-error`), sayError(error));
    }
  });
}

games.addEventListener("change", () => {
  name.value = games.value;
});
startFrom("start", () => "");
startFrom("paste", () => record.value);
open().then(
  () => keepOffline("lines"),
  (error) => fill(host, notice(sayError(error))),
);
