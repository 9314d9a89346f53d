import { say } from "./words.js";

/** Splits a list of moves or cards. @param {string} text */
export function tokens(text) {
  return text.split(" ").filter(Boolean);
}

/** A chance as a percentage that is 0% or 100% only when it is certain. @param {number} chance */
export function percent(chance) {
  const of = (/** @type {number} */ value) => say("number.percent", { value });
  if (chance > 0 && chance < 0.005) return say("number.under", { number: of(1) });
  if (chance < 1 && chance >= 0.995) return say("number.over", { number: of(99) });
  return of(Math.round(chance * 100));
}
