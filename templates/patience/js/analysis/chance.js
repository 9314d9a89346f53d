import { say, sayNumber } from "../../../js/shell/words.js";

/**
 * A chance as a percentage, finer if it is exact. It is 0% or 100% only when that is certain.
 * @param {{chance: number, exact: boolean}} ranked
 */
export function chanceInWords({ chance, exact }) {
  const digits = exact ? 2 : 1;
  const least = 10 ** -digits;
  const percent = 100 * chance;
  /** @param {number} value @param {number} places */
  const written = (value, places = digits) =>
    say("number.percent", {
      value: sayNumber(value, { minimumFractionDigits: places, maximumFractionDigits: places }),
    });
  if (exact && (chance === 0 || chance === 1)) return written(percent, 0);
  if (percent < least) return say("number.under", { number: written(least) });
  if (percent > 100 - least) return say("number.over", { number: written(100 - least) });
  return written(percent);
}
