// The seed page. Its address holds all its state, so any view can be linked to.
import "../../../js/shell/page.js";
import { Attempt } from "../../../js/shell/attempt.js";
import { Controller } from "../../../js/shell/controller.js";
import { byId, el, fill, link, notice, siteUrl } from "../../../js/shell/dom.js";
import { keepOffline } from "../../../js/shell/offline.js";
import { capital, say, sayError } from "../../../js/shell/words.js";
import { analyseDeal } from "../analysis/deal.js";
import { analyseTable, EMPTY_TABLE } from "../analysis/real-table.js";
import { coachPlays, readDeal, readVariant, solve } from "../engine.js";
import { idOf, kind, orderId } from "../kind.js";
import { dealName, dealUrl, variantIn } from "../links.js";
import { createReplay } from "../replay.js";
import { showVerdicts, whyUnwinnable } from "../verdicts.js";

/** @import { Deal } from "../engine.js" */

const host = byId("game");
const text = /** @type {HTMLTextAreaElement} */ (byId("deal-text"));
const variant = /** @type {HTMLSelectElement} */ (byId("variant"));

/** @param {Deal} deal @param {string} label @param {string} moves */
async function showReplay(deal, label, moves) {
  const rank = link(say("analysis.rank-here"), "");
  const replay = await createReplay(deal, moves, (played, wins) => {
    if (wins && played.length) noteSolutionSeen(deal);
    rank.href = dealUrl(deal, { show: "advice", moves: played.join(" ") });
  });
  replay.prepend(el("p", { class: "heading" }, label));
  fill(
    host,
    replay,
    el("p", { class: "actions centred" }, link(say("any-deal.play"), dealUrl(deal), "button primary"), rank),
  );
}

/** Keeps a later win of this deal from counting as unaided. @param {Deal} deal */
function noteSolutionSeen(deal) {
  for (const id of [idOf(deal), orderId(deal)]) new Attempt(id).sawSolution();
}

/** @param {Deal} deal */
async function showSolution(deal) {
  /** @param {string} label @param {string} moves */
  const reveal = (label, moves) => {
    noteSolutionSeen(deal);
    return showReplay(deal, label, moves);
  };
  fill(host, notice(say("any-deal.solving")));
  const fair = await coachPlays(deal);
  if (fair.won) return reveal(say("any-deal.fair-win"), fair.moves);
  const { verdict, moves, why } = await solve(deal);
  if (verdict === "winnable") return reveal(say("any-deal.hindsight-win"), moves);
  if (verdict === "unwinnable") fill(host, notice(`${say("any-deal.unwinnable")} ${whyUnwinnable(why)}`));
  else fill(host, notice(say("any-deal.undecided")));
}

/** @param {Deal} deal @param {boolean} openDeck */
async function play(deal, openDeck) {
  const open = openDeck ? "1" : "";
  const name = openDeck ? say("any-deal.face-up", { deal: dealName(deal) }) : dealName(deal);
  const game = { ...deal, faceUp: openDeck };
  const controller = new Controller(kind, game, {
    id: idOf(game),
    name,
    url: dealUrl(deal, { open }),
    title: capital(name),
    onward: () => [
      link(say("any-deal.new"), siteUrl("free/", { variant: deal.variant, open })),
      link(say("play.solution"), dealUrl(deal, { show: "solution" })),
    ],
  });
  fill(host, controller.element);
  await controller.ready;
  keepOffline("patience");
}

/** @param {URLSearchParams} query */
async function open(query) {
  const seed = query.get("seed") ?? "";
  const deck = query.get("deck") ?? "";
  if (seed || deck) text.value = deck || seed;
  if (variantIn(query)) variant.value = await readVariant(variantIn(query));
  if (!seed && !deck) return query.has("grid") ? analyseTable(host, variant) : undefined;
  const deal = await readDeal({ variant: variantIn(query) || "classic", seed, deck });
  variant.value = deal.variant;
  const moves = query.get("moves");
  if (query.get("show") === "advice") {
    noteSolutionSeen(deal);
    analyseDeal(host, deal);
  } else if (moves) await showReplay(deal, say("any-deal.shared", { deal: dealName(deal) }), moves);
  else if (query.get("show") === "solution") await showSolution(deal);
  else if (query.get("show") === "variants") await showVerdicts(byId("verdicts"), deal, [...variant.options]);
  else await play(deal, query.has("open"));
}

/** @param {unknown} error */
function complain(error) {
  fill(byId("deal-error"), sayError(error));
}

byId("deal-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = { variant: variant.value, either: text.value };
  const show = event.submitter?.getAttribute("value") ?? "play";
  try {
    location.assign(dealUrl(await readDeal(typed), show === "play" ? {} : { show }));
  } catch (error) {
    complain(error);
  }
});
byId("real-table").addEventListener("click", () => {
  location.assign(siteUrl("seed/", { variant: variant.value, ...EMPTY_TABLE }));
});
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  text.form?.requestSubmit();
});

open(new URLSearchParams(location.search)).catch((error) => {
  fill(host);
  complain(error);
});
