import { Refusal, sayError } from "./words.js";

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} n @param {string} one @param {string} [many] */
export function count(n, one, many = `${one}s`) {
  return `${n} ${n === 1 ? one : many}`;
}

/** Turns an error from the engine, or any other, into a sentence. @param {unknown} error */
export function sentence(error) {
  if (error instanceof Refusal) return String(error.fact.args?.detail ?? sayError(error));
  const text = error instanceof Error ? error.message : String(error);
  return (/^[a-z]\d/.test(text) ? text : capital(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {string} text */
export function words(text) {
  return text.split(" ").filter(Boolean);
}

/** A chance as a percentage that is 0% or 100% only when it is certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
