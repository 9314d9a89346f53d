// Browsers may delete a site's storage unasked. This asks them not to, and tells the player if they still might.
import { button, el, fill, link, siteUrl } from "./dom.js";
import { remember, setting } from "./store.js";
import { say } from "./words.js";

/** Some browsers put the question to the player, so it waits until there is something to lose. */
const STREAK_AT_STAKE = 2;

/** @returns {Promise<boolean>} Whether the browser has promised to keep the storage. */
export async function askToKeep() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** @param {number} streak */
export function streakWarning(streak) {
  if (streak < STREAK_AT_STAKE || setting("warned")) return;
  const host = el("div", { class: "safekeeping" });
  const dismiss = button(say("keep.dismiss"), () => {
    remember("warned", "yes");
    host.remove();
  });
  const ways = el("p", { class: "actions" }, link(say("keep.move"), siteUrl("stats/#move")), dismiss);
  askToKeep().then((kept) => kept || fill(host, el("p", { class: "help" }, say("keep.warning")), ways));
  return host;
}
