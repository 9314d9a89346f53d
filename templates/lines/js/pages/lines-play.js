// Any line game from the empty board, stones or a pasted record. The address holds the
// game, so a reload resumes it and a link shares it.
import "../../../js/shell/page.js";
import { Attempt } from "../../../js/shell/attempt.js";
import { byId, el, fill, link, notice, set, siteUrl } from "../../../js/shell/dom.js";
import { keepOffline } from "../../../js/shell/offline.js";
import { say, sayError } from "../../../js/shell/words.js";
import { examplesOf, prepareSearch, recordOfStones, stonesInLink, viewOf, viewOfRecord } from "../engine.js";
import { introduce } from "../introduction.js";
import { idOf } from "../kind.js";
import { Match } from "../match.js";
import { GamePicker, submitTo } from "../picker.js";
import { createReplay } from "../replay.js";
import { createSetup, savedDraft } from "../setup.js";
import { sharedMoves } from "../steps.js";
import { tellAll } from "../talk.js";
import { Unfinished } from "../unfinished.js";

/** @import { View } from "../engine.js" */

const host = byId("game");
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const picker = new GamePicker();
const [opponent, side, record, sgf] = ["opponent", "side", "record", "sgf"].map(field);
const query = new URLSearchParams(location.search);

/** @param {View} view @param {Record<string, string>} options */
function addressOf({ game, stones, moves }, options) {
  return siteUrl("lines/play/", { game, ...options, ...stonesInLink(stones), moves: moves.join(" ") });
}

/**
 * A whole record, how far into it a position is, and any side line from there.
 * @param {View} whole @param {View} view
 */
function addressInRecord(whole, view, options = {}) {
  const at = sharedMoves(view, whole);
  return addressOf(whole, { ...options, at: String(at), trying: view.moves.slice(at).join(" ") });
}

/** The position that the link names in a record. @param {View} whole */
function placeIn({ game, stones, moves }) {
  const followed = moves.slice(0, Math.max(0, Number(query.get("at"))));
  return viewOf(game, recordOfStones(stones, [...followed, query.get("trying") ?? ""].join(" ")));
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
  const examples = await examplesOf(game);
  opponent.value = players.opponent;
  side.value = players.side;
  const studied = query.has("at") ? start : undefined;
  const first = studied ? await placeIn(studied) : start;
  const unfinished = new Unfinished();
  const playOn = studied && link(say("lines.match.play-on"), "", "");
  const against = players.opponent !== "friend" && !studied;
  const match = new Match(first, {
    computer: against ? { strength: players.opponent, side: players.side === "first" ? "second" : "first" } : undefined,
    record: studied,
    analysing: query.has("analysis"),
    onSetUp: setUp,
    onChange(view, { analysing, played }) {
      const analysis = analysing ? "1" : "";
      const address = studied
        ? addressInRecord(studied, view, { analysis })
        : addressOf(view, { ...players, analysis });
      history.replaceState(history.state, "", address);
      if (playOn) set(playOn, { href: addressOf(view, { side: view.turn }), hidden: view.winner !== "undecided" });
      else unfinished.keep(view, played);
      record.value = view.namedRecord;
      sgf.value = view.sgf || say("lines.match.no-sgf");
    },
  });
  const rules = el("p", {}, tellAll(start.shape.rules));
  const whatWins = introduce(start.game, start.shape, examples);
  // All that comes and goes lies below the board, which so stays under the finger.
  fill(host, match.element, unfinished.offer, el("div", { class: "small-print" }, playOn, rules, whatWins));
  if (savedDraft()) setUp(first);
  prepareSearch();
}

submitTo("start", async () => addressOf(await viewOf(picker.game, ""), { opponent: opponent.value, side: side.value }));
submitTo("paste", async () => {
  const pasted = await viewOfRecord(picker.game, record.value);
  return pasted.moves.length ? addressInRecord(pasted, pasted) : addressAsItIs(pasted);
});
open().then(
  () => keepOffline("lines"),
  (error) => fill(host, notice(sayError(error))),
);
