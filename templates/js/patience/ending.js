import { closeDialog } from "../shell/dialog.js";
import { button } from "../shell/dom.js";
import { showResult } from "../shell/result.js";
import { count, words } from "../shell/text.js";
import { framesOf } from "./engine.js";
import { dealUrl } from "./links.js";
import { showReview } from "./review.js";

/** @import { Player } from "./player.js" */

/** Shows the result of a finished game. What it offers to share names no card and no square. @param {Player} player */
export async function showEnding(player) {
  const { deal, sitting, attempt } = player;
  const moves = player.moves.join(" ");
  const frames = await framesOf(deal, moves);
  const lost = frames.at(-1)?.result === "lost";
  // How many cards were on the grid just before each clear.
  const crowds = frames.filter((_, i) => frames[i + 1]?.cleared).map(({ grid }) => grid.filter(Boolean).length);
  const lines = words(deal.deck).length / 3;
  const squares = Array.from({ length: lines }, (_, i) => {
    if (i >= crowds.length) return i === crowds.length ? "❌" : "⬜";
    return crowds[i] === 9 ? "🔥" : crowds[i] > 6 ? "🟡" : "🟩";
  });
  const escapes = crowds.filter((cards) => cards === 9).length;
  const retry = () => {
    closeDialog();
    player.playOnFrom(0);
  };
  showResult(
    attempt,
    {
      name: sitting.name,
      emoji: `${squares.slice(0, 9).join("")}\n${squares.slice(9).join("")}`,
      words: `Cleared ${crowds.length} of ${count(lines, "line")}, ${escapes} from a full grid.`,
      url: sitting.url,
      replayUrl: dealUrl(deal, { moves }),
    },
    button("Review", () => showReview(player, frames), { class: "primary" }),
    lost && button("Try again", retry),
    ...(sitting.onward?.() ?? []),
  );
}
