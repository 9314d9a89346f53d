import { button, el, fill } from "./dom.js";
import { remember, setting } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} Boast A result to share. Only replayUrl gives anything away.
 * @property {string} headline
 * @property {string} emoji
 * @property {string} words The same as the emoji, for those who cannot see them.
 * @property {string} url Leads to the same puzzle.
 * @property {string} replayUrl Leads to the player's own moves.
 */

/** @param {string} label @param {boolean} checked */
function checkbox(label, checked) {
  const input = el("input", { type: "checkbox", checked });
  return { input, label: el("label", { class: "check" }, input, label) };
}

/** The text is always on show, so it can be copied by hand where nothing else works. @param {Boast} boast */
export function createShare({ headline, emoji, words, url, replayUrl }) {
  const text = el("textarea", { readonly: true, rows: 6, "aria-label": say("share.text") });
  const inWords = checkbox(say("share.in-words"), setting("share") === "words");
  const withMoves = checkbox(say("share.with-moves"), false);
  const status = el("p", { class: "help", role: "status" });

  function compose() {
    remember("share", inWords.input.checked ? "words" : "emoji");
    text.value = [headline, inWords.input.checked ? words : emoji, withMoves.input.checked ? replayUrl : url].join(
      "\n",
    );
  }

  async function share() {
    fill(status);
    try {
      // On a desktop, the clipboard is handier than a share sheet.
      if (navigator.share && matchMedia("(pointer: coarse)").matches)
        return await navigator.share({ text: text.value });
      await navigator.clipboard.writeText(text.value);
      fill(status, say("share.copied"));
    } catch (error) {
      // The player closed the share sheet.
      if (error instanceof DOMException && error.name === "AbortError") return;
      text.focus();
      text.select();
      fill(status, say("share.selected"));
    }
  }

  compose();
  const parts = [text, inWords.label, withMoves.label, button(say("share.share"), share, { class: "primary" }), status];
  return el("div", { class: "share", onchange: compose }, ...parts);
}
