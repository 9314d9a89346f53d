// Free play: finds a fresh deal that the coach wins, and opens it on the seed page.
import "../../shell/page.js";
import { byId, fill } from "../../shell/dom.js";
import { remember, setting } from "../../shell/store.js";
import { say, sayError } from "../../shell/words.js";
import { fairDeal } from "../engine.js";
import { dealUrl } from "../links.js";

const variant = /** @type {HTMLSelectElement} */ (byId("variant"));
const openDeck = /** @type {HTMLInputElement} */ (byId("open-deck"));
const status = byId("free-status");

/** @param {(url: string) => void} go */
async function dealAndGo(go) {
  fill(status, say("free.working"));
  remember("free-variant", variant.value);
  try {
    go(dealUrl(await fairDeal(variant.value), { open: openDeck.checked ? "1" : "" }));
    fill(status);
  } catch (error) {
    fill(status, sayError(error));
  }
}

const query = new URLSearchParams(location.search);
const wanted = query.get("variant") ?? setting("free-variant");
if ([...variant.options].some((option) => option.value === wanted)) variant.value = wanted;
openDeck.checked ||= query.has("open");
byId("free-form").addEventListener("submit", (event) => {
  event.preventDefault();
  dealAndGo((url) => location.assign(url));
});
// Replacing this page keeps the Back button from dealing again.
if (query.has("variant")) dealAndGo((url) => location.replace(url));
