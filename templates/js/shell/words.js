// The browser's reader of the catalogue. templates/words describes the messages.
import { weekday } from "./dates.js";
import { site } from "./site.js";

/**
 * @typedef {{key: string, args?: Args}} Fact Something to say, as an engine reports it.
 * @typedef {Record<string, string | number | Fact | Node>} Args
 */

const plurals = new Intl.PluralRules(site.language);
/** Digits are 0 to 9 in every language, as on the cards and in the built pages. */
const DIGITS = { numberingSystem: "latn" };
const numbers = new Intl.NumberFormat(site.language, DIGITS);

/** A number with the language's separators. @param {number} value @param {Intl.NumberFormatOptions} options */
export function sayNumber(value, options) {
  return value.toLocaleString(site.language, { ...options, ...DIGITS });
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toLocaleUpperCase(site.language) + text.slice(1);
}

/**
 * A message in pieces, for one whose arguments include elements such as links.
 * @param {string} key @param {Args} [args] @returns {(string | Node)[]}
 */
export function sayParts(key, args = {}) {
  const message = site.words[key];
  if (message === undefined) throw new Error(`no message has the key ${key}`);
  const text = typeof message === "string" ? message : (message[plurals.select(Number(args.count))] ?? message.other);
  return text.split(/\{([^{}]*)\}/).map((part, i) => {
    if (i % 2 === 0) return part;
    const name = part.toLowerCase();
    const value = args[name] ?? `{${part}}`;
    if (value instanceof Node) return value;
    const told = typeof value === "number" ? numbers.format(value) : tell(value);
    return name === part ? told : capital(told);
  });
}

/** @param {string} key @param {Args} [args] */
export function say(key, args) {
  return sayParts(key, args).join("");
}

/** @param {Fact | string} fact A string is already told. @returns {string} */
export function tell(fact) {
  return typeof fact === "string" ? fact : say(fact.key, fact.args);
}

/** Joins texts as "a, b and c". @param {string[]} items @param {string} [key] The message that joins the last. @returns {string} */
export function list(items, key = "list.and") {
  if (items.length < 2) return items[0] ?? "";
  return say(key, { first: list(items.slice(0, -1), "list.comma"), last: items[items.length - 1] });
}

/** @param {string} date @param {string} [key] The message that holds the pattern. */
export function sayDate(date, key = "date.plain") {
  const [year, month, day] = date.split("-").map(Number);
  const inWeek = weekday(date) + 1;
  const name = say(`date.month.${month}`);
  return say(key, {
    day,
    year: String(year),
    month: key === "date.month-year" ? say(`date.month-alone.${month}`, { month: name }) : name,
    mon: say(`date.mon.${month}`),
    weekday: say(`date.weekday.${inWeek}`),
    wd: say(`date.wd.${inWeek}`),
  });
}

/** An error for the reader. Its message is only a key. */
export class Refusal extends Error {
  /** @param {string} key @param {Args} [args] */
  constructor(key, args) {
    super(key);
    this.fact = { key, args };
  }
}

/** What to tell the reader of any error, as a sentence. @param {unknown} error */
export function sayError(error) {
  if (error instanceof Refusal) return tell(error.fact);
  return say("error.unexpected", { detail: error instanceof Error ? error.message : String(error) });
}
