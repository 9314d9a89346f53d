// Mark Glickman's Glicko-2. The names are those of his "Example of the Glicko-2 system".

/**
 * @typedef {{rating: number, deviation: number, volatility: number}} Rating
 * @typedef {{rating: number, deviation: number, score: number, weight?: number}} Encounter
 *   The opponent's rating, the player's score from 0 to 1, and how much of a game it counts for.
 */

const SCALE = 173.7178;
const TOLERANCE = 0.000001;

/** Solves for the new volatility by the Illinois method. @param {Record<string, number>} known */
function volatilityAfter({ phi, sigma, v, delta, tau }) {
  const a = Math.log(sigma ** 2);
  const f = (/** @type {number} */ x) => {
    const spread = phi ** 2 + v + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - a) / tau ** 2;
  };
  const surprise = delta ** 2 - phi ** 2 - v;
  let [A, B] = [a, surprise > 0 ? Math.log(surprise) : a - tau];
  while (surprise <= 0 && f(B) < 0) B -= tau;
  let [fA, fB] = [f(A), f(B)];
  while (Math.abs(B - A) > TOLERANCE) {
    const C = A + ((A - B) * fA) / (fB - fA);
    const fC = f(C);
    if (fC * fB <= 0) [A, fA] = [B, fB];
    else fA /= 2;
    [B, fB] = [C, fC];
  }
  return Math.exp(A / 2);
}

/**
 * A player's rating after one rating period.
 * @param {Rating} player @param {Encounter[]} encounters At least one.
 * @param {number} tau Limits how fast the volatility changes.
 * @returns {Rating}
 */
export function rate(player, encounters, tau) {
  let information = 0;
  let gain = 0;
  for (const { rating, deviation, score, weight = 1 } of encounters) {
    const g = 1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);
    const odds = Math.exp((g * (player.rating - rating)) / SCALE);
    information += (weight * g ** 2 * odds) / (1 + odds) ** 2;
    gain += weight * g * (score - odds / (1 + odds));
  }
  const [phi, v] = [player.deviation / SCALE, 1 / information];
  const volatility = volatilityAfter({ phi, sigma: player.volatility, v, delta: v * gain, tau });
  const variance = 1 / (1 / (phi ** 2 + volatility ** 2) + information);
  return { rating: player.rating + SCALE * variance * gain, deviation: SCALE * Math.sqrt(variance), volatility };
}
