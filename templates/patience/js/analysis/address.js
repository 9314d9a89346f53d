// The address holds the position, so that links, reload and Back all work.

/** @param {string} name */
export function inAddress(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/**
 * Changes parts of the address. An empty value is left out.
 * @param {Record<string, string>} changes
 * @param {boolean} [replace] Whether Back skips the address as it was.
 */
export function changeAddress(changes, replace = false) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href === location.href) return;
  if (replace) history.replaceState(history.state, "", url);
  else history.pushState({ undoable: true }, "", url);
}

/** Whether Back would undo a change that was made on this page. A reload does not forget it. */
export function canUndo() {
  return Boolean(history.state?.undoable);
}

/**
 * Draws now, and again after Back or Forward. A drawing is told when a later one has begun.
 * @param {(outdated: () => boolean) => Promise<void>} draw
 * @returns {() => Promise<void>} Draws again.
 */
export function followAddress(draw) {
  let latest = 0;
  const redraw = () => {
    const mine = ++latest;
    return draw(() => mine !== latest);
  };
  addEventListener("popstate", redraw);
  redraw();
  return redraw;
}
