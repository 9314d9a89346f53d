/** By their places on a US keyboard. @type {Record<string, string>} */
const SHORTCUTS = { KeyX: "x", KeyO: "o", KeyH: "h", Equal: "+", Minus: "-" };

/**
 * The shortcut that a key stands for, or "". A key that is labelled with one means it, wherever it lies.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return "";
  return Object.values(SHORTCUTS).find((label) => label === key.toLowerCase()) ?? SHORTCUTS[code] ?? "";
}
