import { el } from "./dom.js";

const PIECES = 36;
const FLIGHT_MS = 1000;

/** Throws confetti from the middle of the board, and settles when it has gone. @param {HTMLElement} board */
export async function celebrate(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { left, top, width, height } = board.getBoundingClientRect();
  const pieces = Array.from({ length: PIECES }, (_, i) => {
    const piece = el("i");
    const angle = (2 * Math.PI * i) / PIECES;
    const reach = width * (0.25 + 0.35 * Math.random());
    piece.style.left = `${left + width / 2}px`;
    piece.style.top = `${top + height / 2}px`;
    piece.style.setProperty("--x", `${reach * Math.cos(angle)}px`);
    piece.style.setProperty("--y", `${reach * Math.sin(angle)}px`);
    piece.style.animationDuration = `${FLIGHT_MS}ms`;
    return piece;
  });
  const confetti = el("div", { class: "confetti", "aria-hidden": true }, ...pieces);
  document.body.append(confetti);
  await new Promise((resolve) => setTimeout(resolve, FLIGHT_MS));
  confetti.remove();
}
