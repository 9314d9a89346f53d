import { el, fill, link } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { readDeal, solve } from "./engine.js";
import { dealUrl } from "./links.js";

/** @import { Deal } from "./engine.js" */

/**
 * Fills in, row by row, which variants a deal can be won in.
 * @param {HTMLElement} host
 * @param {Deal} deal
 * @param {HTMLOptionElement[]} variants
 */
export async function showVerdicts(host, deal, variants) {
  const rows = variants
    .filter(({ value }) => deal.fits?.includes(value))
    .map(({ value, text }) => ({ value, name: el("th", { scope: "row" }, text), answer: el("td", {}, "…") }));
  const summary = el("p", { role: "status" }, say("verdicts.working"));
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, say("verdicts.rules")),
    el("th", { scope: "col" }, say("verdicts.known")),
  );
  const body = el("tbody", {}, ...rows.map(({ name, answer }) => el("tr", {}, name, answer)));
  fill(host, el("h2", {}, say("verdicts.title")), summary, el("table", {}, el("thead", {}, head), body));
  host.scrollIntoView();
  let won = 0;
  for (const { value, answer } of rows) {
    const each = await readDeal({ variant: value, seed: deal.seed, deck: deal.seed ? "" : deal.deck });
    const { verdict } = await solve(each);
    if (verdict === "winnable") {
      won++;
      fill(answer, link(say("verdicts.is.winnable"), dealUrl(each, { show: "solution" }), ""));
    } else fill(answer, say(`verdicts.is.${verdict}`));
  }
  fill(summary, say("verdicts.total", { won, count: rows.length }));
}
