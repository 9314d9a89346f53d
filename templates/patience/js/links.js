import { siteUrl } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";

/** @import { Deal } from "./engine.js" */

/** The seed page's address for a deal. @param {Deal} deal @param {Record<string, string>} [more] */
export function dealUrl({ seed, deck, preset, variant }, more = {}) {
  return siteUrl("seed/", { seed, deck: seed ? "" : deck, variant: preset || variant, ...more });
}

/** The rules that a link asks for, if any. @param {URLSearchParams} query */
export function variantIn(query) {
  return query.get("variant") || query.get("preset") || "";
}

/** @param {Deal} deal */
export function dealName({ seed, preset, rules = "" }) {
  return say(seed ? "deal.seed" : "deal.typed", {
    seed: seed ?? "",
    rules: preset ? say(`series.${preset}`) : rules,
  });
}
