// What the player has done on each theme.
import { readResults } from "./log.js";
import { firstTries } from "./results.js";

/** @import { Result } from "./results.js" */

/**
 * Counts first tries, and those among them that were solved without help.
 * @param {Result[]} results @param {number} [most] Counts only so many of a theme's latest.
 */
export function tallyThemes(results, most = Number.POSITIVE_INFINITY) {
  /** @type {Map<string, {tried: number, solved: number}>} */
  const tallies = new Map();
  for (const { themes, outcome } of firstTries(results).reverse()) {
    for (const theme of themes) {
      const { tried, solved } = tallies.get(theme) ?? { tried: 0, solved: 0 };
      if (tried < most) tallies.set(theme, { tried: tried + 1, solved: solved + Number(outcome === "solved") });
    }
  }
  return tallies;
}

/** The tally of each theme that the player has met. It never fails. */
export async function practisedThemes() {
  return tallyThemes(await readResults());
}
