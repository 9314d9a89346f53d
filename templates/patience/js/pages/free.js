// Free play: finds a fresh deal that the coach wins, and opens it on the seed page.
import "../../../js/shell/page.js";
import { byId, el, fill, link } from "../../../js/shell/dom.js";
import { readLog, watchLog } from "../../../js/shell/history.js";
import { standing } from "../../../js/shell/statistics.js";
import { remember, setting } from "../../../js/shell/store.js";
import { tokens } from "../../../js/shell/text.js";
import { capital, say, sayError } from "../../../js/shell/words.js";
import { fairDeal, readVariant } from "../engine.js";
import { dealName, dealUrl, variantIn } from "../links.js";

const variant = /** @type {HTMLSelectElement} */ (byId("variant"));
const openDeck = /** @type {HTMLInputElement} */ (byId("open-deck"));
const status = byId("free-status");

/** @param {string} rules @param {(url: string) => void} go */
async function dealAndGo(rules, go) {
  fill(status, say("free.working"));
  try {
    variant.value = await readVariant(rules);
    remember("free-variant", variant.value);
    go(dealUrl(await fairDeal(variant.value), { open: openDeck.checked ? "1" : "" }));
    fill(status);
  } catch (error) {
    fill(status, sayError(error));
  }
}

/** Lists the deals that were begun here or on the seed page, and not finished. */
function showUnfinished() {
  const { games } = readLog();
  const open = games.filter((game) => /^(deal|open)\//.test(game.id) && standing(game) === "open");
  const items = open
    .sort((a, b) => b.updated - a.updated)
    .map(({ id, moves, left }) => {
      const [way, rules, deal] = id.split("/");
      const title = [...variant.options].find(({ value }) => value === rules)?.text ?? rules;
      const cards = /^\d+$/.test(deal) ? { seed: deal, deck: "" } : { deck: deal };
      const url = dealUrl({ ...cards, variant: rules }, { open: way === "open" ? "1" : "" });
      const name = dealName({ ...cards, variant: rules, rules: title });
      const game = capital(way === "open" ? say("any-deal.face-up", { deal: name }) : name);
      return link(say("free.resume", { game, count: tokens(moves || left).length }), url);
    });
  const list = [el("h2", {}, say("free.unfinished")), el("p", { class: "actions" }, ...items)];
  fill(byId("unfinished"), ...(items.length ? list : []));
}

showUnfinished();
watchLog(showUnfinished);
const query = new URLSearchParams(location.search);
const wanted = setting("free-variant");
if ([...variant.options].some((option) => option.value === wanted)) variant.value = wanted;
openDeck.checked ||= query.has("open");
byId("free-form").addEventListener("submit", (event) => {
  event.preventDefault();
  dealAndGo(variant.value, (url) => location.assign(url));
});
// Replacing this page keeps the Back button from dealing again.
if (variantIn(query)) dealAndGo(variantIn(query), (url) => location.replace(url));
