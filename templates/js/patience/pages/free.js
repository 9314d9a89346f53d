// Free play: finds a fresh deal that the coach wins, and opens it on the seed page.
import "../../shell/page.js";
import { byId, fill } from "../../shell/dom.js";
import { remember, setting } from "../../shell/store.js";
import { say, sayError } from "../../shell/words.js";
import { fairDeal, readVariant } from "../engine.js";
import { dealUrl, variantIn } from "../links.js";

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
