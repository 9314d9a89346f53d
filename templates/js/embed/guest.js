// The frame's side of an embed: it tells its height, and follows the page around it.
import { post, SOURCE, surroundings } from "./protocol.js";

/** A board fits the reader's window, within these heights. */
const [LEAST_SCREEN, MOST_SCREEN] = [560, 740];

export function joinHost() {
  const root = document.documentElement;
  const tellHeight = () =>
    post({ source: SOURCE, type: "height", height: Math.ceil(root.getBoundingClientRect().height) });
  new ResizeObserver(tellHeight).observe(root);

  const host = surroundings();
  if (!host) return;
  // The frame's own height follows the board, so the board cannot follow that.
  root.classList.add("fitted");
  root.style.setProperty("--screen", `${Math.min(Math.max(host.screen, LEAST_SCREEN), MOST_SCREEN)}px`);
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin !== host.origin || data?.source !== SOURCE) return;
    window.name = JSON.stringify(data);
    root.dataset.theme = data.theme;
  });
  tellHeight(); // the answer brings the latest theme, even while the frame is out of view
}
