// The match that the reader left unfinished. Only playing another one takes its place.
import { link, notice, siteUrl } from "../../js/shell/dom.js";
import { remember, setting } from "../../js/shell/store.js";
import { say } from "../../js/shell/words.js";

/** @import { View } from "./engine.js" */

/** The setting that holds that match's query. */
const UNFINISHED = "lines-match";

export class Unfinished {
  #kept = setting(UNFINISHED);
  /** Whether the page's game is that match, or there is none to lose. */
  #isThis = !this.#kept || this.#kept === location.search;
  /** Leads back to it, from any other game. */
  offer = this.#isThis ? undefined : notice(link(say("lines.match.resume"), siteUrl("lines/play/") + this.#kept, ""));

  /** Keeps the game in the page's address. @param {View} view @param {boolean} played By the reader, on this page. */
  keep({ moves, winner }, played) {
    // One move may be the computer's, or a slip.
    if (moves.length < 2 || !(played || this.#isThis)) return;
    this.#isThis = true;
    this.offer?.remove();
    remember(UNFINISHED, winner === "undecided" ? location.search : "");
  }
}
