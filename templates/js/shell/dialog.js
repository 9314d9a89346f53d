import { button, el } from "./dom.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

/** Closes the dialog that is open, if any. The focus returns to where it was. */
export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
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
  const dialog = el(
    "dialog",
    { "aria-labelledby": heading.id, closedby: "any", onclose: () => dialog.remove() },
    top,
    ...children,
  );
  document.body.append(dialog);
  dialog.showModal();
}
