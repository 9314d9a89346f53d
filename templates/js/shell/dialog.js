import { button, el } from "./dom.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

/** Closes the dialog that is open, if any. The focus returns to where it was. */
export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** A press must both start and end outside, so that selecting text closes nothing. @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let startedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    startedOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => startedOutside && isOutside(event) && dialog.close());
}

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  closeDialog();
  const heading = el("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  const top = el(
    "div",
    { class: "dialog-top" },
    heading,
    button("✕", closeDialog, { "aria-label": say("play.close") }),
  );
  const dialog = el("dialog", { "aria-labelledby": heading.id, onclose: () => dialog.remove() }, top, ...children);
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
}
