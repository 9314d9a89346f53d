// Any line game from the empty board, stones or a pasted record. The address holds the
// game, so a reload resumes it and a link shares it.
import "../../../js/shell/page.js";
import { Attempt } from "../../../js/shell/attempt.js";
import { byId, el, fill, link, notice, siteUrl } from "../../../js/shell/dom.js";
import { keepOffline } from "../../../js/shell/offline.js";
import { remember, setting } from "../../../js/shell/store.js";
import { say, sayError } from "../../../js/shell/words.js";
import { prepareSearch, recordOfStones, stonesInLink, viewOf, viewOfRecord } from "../engine.js";
import { idOf } from "../kind.js";
import { Match } from "../match.js";
import { GamePicker, submitTo } from "../picker.js";
import { createReplay } from "../replay.js";
import { createSetup } from "../setup.js";

/** @import { View } from "../engine.js" */

/** The setting that holds the query of the latest game, until it ends. */
const UNFINISHED = "lines-match";

const host = byId("game");
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const picker = new GamePicker();
const [opponent, side, record, sgf] = ["opponent", "side", "record", "sgf"].map(field);
const query = new URLSearchParams(location.search);

/** @param {View} view @param {{opponent: string, side: string}} players */
function addressOf({ game, stones, moves }, players) {
  return siteUrl("lines/play/", { game, ...players, ...stonesInLink(stones), moves: moves.join(" ") });
}

/** The reader takes the side that is to move, so the computer adds nothing to the position. @param {View} view */
function addressAsItIs(view) {
  return addressOf(view, { opponent: opponent.value, side: view.turn });
}

/** The link's stones, and then the moves of one of its parts. @param {string} part */
function recordInLink(part) {
  const [black, white, toPlay] = ["black", "white", "to-play"].map((key) => query.get(key) ?? "");
  return recordOfStones({ black, white, "to-play": toPlay }, query.get(part) ?? "");
}

/** Shows the board for setting up in the game's place, until it is done or cancelled. @param {View} view */
function setUp(view) {
  const game = [...host.children];
  const resume = () => {
    fill(host, ...game);
    /** @type {HTMLElement | null} */ (host.querySelector(".toolbar button:enabled"))?.focus();
  };
  const setup = createSetup(view, (made) => location.assign(addressAsItIs(made)), resume);
  fill(host, setup);
  /** @type {HTMLElement} */ (setup.firstElementChild).focus();
}

/** What the link says for a menu, or else its default. A browser may restore a menu's value, so that is never read. @param {HTMLElement} menu */
function asked(menu) {
  const options = [...menu.querySelectorAll("option")];
  const named = options.find(({ value }) => value === query.get(menu.id));
  return (named ?? options.find(({ defaultSelected }) => defaultSelected) ?? options[0]).value;
}

async function open() {
  const game = query.get("game") ?? "3x3-k3";
  const players = { opponent: asked(opponent), side: asked(side) };
  const start = await viewOf(game, query.has("replay") ? "" : recordInLink("moves"));
  picker.show(start);
  if (query.has("solves"))
    new Attempt(idOf({ game, win_in: Number(query.get("solves")), setup: query.get("setup") ?? "" })).sawSolution();
  if (query.has("replay"))
    return fill(host, await createReplay(game, recordInLink("setup"), query.get("replay") ?? ""));
  opponent.value = players.opponent;
  side.value = players.side;
  const unfinished = start.moves.length < 2 && setting(UNFINISHED);
  const resume = unfinished
    ? notice(link(say("lines.match.resume"), siteUrl("lines/play/") + unfinished, ""))
    : undefined;
  /** @param {View} view */
  const keep = (view) => {
    history.replaceState(null, "", addressOf(view, players));
    // The computer may have made the first move.
    if (view.moves.length > 1) {
      resume?.remove();
      remember(UNFINISHED, view.winner === "undecided" ? location.search : "");
    }
    record.value = view.record;
    sgf.value = view.sgf || say("lines.match.no-sgf");
  };
  const computerSide = players.side === "first" ? "second" : "first";
  const match = new Match(
    start,
    players.opponent === "friend" ? undefined : { strength: players.opponent, side: computerSide },
    keep,
    setUp,
  );
  fill(host, resume, match.element, el("p", { class: "small-print" }, match.rules));
  prepareSearch();
}

submitTo("start", async () => addressOf(await viewOf(picker.game, ""), { opponent: opponent.value, side: side.value }));
submitTo("paste", async () => addressAsItIs(await viewOfRecord(picker.game, record.value)));
open().then(
  () => keepOffline("lines"),
  (error) => fill(host, notice(sayError(error))),
);
