import { button, el, fill } from "./dom.js";
import { remember, setting } from "./store.js";
import { say } from "./words.js";

/** @param {string} label @param {boolean} checked */
function checkbox(label, checked) {
  const input = el("input", { type: "checkbox", checked });
  return { input, label: el("label", { class: "check" }, input, label) };
}

/**
 * The Share button, and apart from it the text and its options.
 * @param {(choices: {inWords: boolean, withMoves: boolean}) => string} write
 * @param {() => void} reveal Brings the options into view, so that the text can be copied by hand.
 * @param {() => void} onShare
 */
export function createShare(write, reveal, onShare) {
  const text = el("textarea", { readonly: true, rows: 8, "aria-label": say("share.text") });
  const inWords = checkbox(say("share.in-words"), setting("share") === "words");
  const withMoves = checkbox(say("share.with-moves"), false);
  const status = el("p", { class: "help", role: "status" });

  function compose() {
    remember("share", inWords.input.checked ? "words" : "emoji");
    text.value = write({ inWords: inWords.input.checked, withMoves: withMoves.input.checked });
  }

  async function share() {
    fill(status);
    try {
      // On a desktop, the clipboard is handier than a share sheet.
      if (navigator.share && matchMedia("(pointer: coarse)").matches) await navigator.share({ text: text.value });
      else {
        await navigator.clipboard.writeText(text.value);
        fill(status, say("share.copied"));
      }
    } catch (error) {
      // The player closed the share sheet.
      if (error instanceof DOMException && error.name === "AbortError") return;
      reveal();
      text.focus();
      text.select();
      fill(status, say("share.selected"));
    }
    onShare();
  }

  compose();
  const options = el("div", { class: "share", onchange: compose }, text, inWords.label, withMoves.label);
  return { button: button(say("share.share"), share), status, options, update: compose };
}
