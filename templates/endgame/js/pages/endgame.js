// Today's endgame, or any by its seed.
import "../../../js/shell/page.js";
import { Attempt } from "../../../js/shell/attempt.js";
import { Controller } from "../../../js/shell/controller.js";
import { playDaily } from "../../../js/shell/daily.js";
import { byId, el, fill, link, notice, siteUrl } from "../../../js/shell/dom.js";
import { keepOffline } from "../../../js/shell/offline.js";
import { capital, Refusal, say, sayError } from "../../../js/shell/words.js";
import { dealOf, makeEndgame } from "../engine.js";
import { endgameUrl, idOf, kind } from "../kind.js";
import { replayEndgame } from "../replay.js";

/** @import { Endgame } from "../engine.js" */

const host = byId("game");
const query = new URLSearchParams(location.search);
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (byId(`endgame-${name}`));

/** @param {Endgame} endgame */
function play(endgame) {
  const solution = endgameUrl(endgame, { show: "solution" });
  const controller = new Controller(kind, endgame, {
    id: idOf(endgame),
    name: say("endgame.by-seed", { seed: endgame.seed }),
    url: endgameUrl(endgame),
    onward: () => [link(say("play.solution"), solution)],
  });
  const smallPrint = el("p", {}, link(say("play.solution"), solution, ""));
  fill(host, controller.element, el("div", { class: "small-print" }, smallPrint));
}

/** Stepping through anybody's win is reading the solution. @param {Endgame} endgame @param {string} moves */
function replayOf(endgame, moves) {
  return replayEndgame(dealOf(endgame), moves, (played, wins) => {
    if (wins && played.length) new Attempt(idOf(endgame)).sawSolution();
  });
}

/** @param {Endgame} endgame @param {string} moves */
async function replay(endgame, moves) {
  const again = el("p", { class: "actions centred" }, link(say("endgame.play"), endgameUrl(endgame)));
  fill(host, await replayOf(endgame, moves), again);
}

async function openBySeed() {
  const [seed, cards, variant] = ["seed", "cards", "variant"].map((name) => query.get(name) || field(name).value);
  field("seed").value = seed;
  field("cards").value = cards;
  fill(host, notice(say("endgame.making")));
  const endgame = await makeEndgame({ seed, cards, variant });
  field("variant").value = endgame.variant;
  document.title = capital(say("endgame.by-seed", { seed: endgame.seed }));
  document.querySelector("h1")?.replaceChildren(document.title);
  const moves = query.get("moves");
  if (query.get("show") === "solution") {
    new Attempt(idOf(endgame)).sawSolution();
    await replay(endgame, endgame.solution);
  } else if (moves) await replay(endgame, moves);
  else play(endgame);
  keepOffline("endgame");
}

async function replayComposed() {
  const [variant, squares, deck, moves] = ["variant", "squares", "deck", "moves"].map((name) => query.get(name) ?? "");
  fill(host, await replayOf({ variant, squares, deck, seed: "", solution: "" }, moves));
}

/**
 * Says what is wrong and, for a seed that has no endgame, offers another.
 * @param {unknown} error @param {Record<string, string>} asked
 */
function complaint(error, asked) {
  const seed = String(crypto.getRandomValues(new Uint16Array(1))[0]);
  const none = error instanceof Refusal && ["endgame.none", "endgame.none-at-all"].includes(error.fact.key);
  const another = siteUrl("endgame/", { ...asked, seed });
  return [sayError(error), " ", none && link(say("endgame.next-seed", { seed }), another, "")];
}

/** @param {unknown} error */
function refuse(error) {
  fill(host, notice(...complaint(error, Object.fromEntries(query))));
}

// The page is left only for an endgame that exists, so that a typo does not take the game away.
document.getElementById("by-seed")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const asked = { seed: field("seed").value, cards: field("cards").value, variant: field("variant").value };
  fill(byId("endgame-error"));
  try {
    location.assign(endgameUrl(await makeEndgame(asked)));
  } catch (error) {
    fill(byId("endgame-error"), ...complaint(error, asked));
  }
});

if (query.has("seed")) openBySeed().catch(refuse);
else if (query.has("squares")) replayComposed().catch(refuse);
else if (host.dataset.kind) playDaily(host);
