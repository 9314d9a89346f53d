import { el, fill, link } from "../../js/shell/dom.js";
import { say, tell } from "../../js/shell/words.js";
import { readDeal, solve } from "./engine.js";
import { dealUrl } from "./links.js";

/** @import { Fact } from "../../js/shell/words.js" */
/** @import { Deal } from "./engine.js" */

/** @typedef {{value: string, name: HTMLElement, answer: HTMLElement}} Row */

/**
 * Fills in, row by row, which variants a deal can be won in. A seed shuffles
 * the two packs differently, so each has its own table and count.
 * @param {HTMLElement} host
 * @param {Deal} deal
 * @param {HTMLOptionElement[]} options
 */
export async function showVerdicts(host, deal, options) {
  const packs = (deal.packs ?? []).map(({ jokers, variants }) => ({
    title: el("h3", {}, say(jokers ? "verdicts.pack.jokers" : "verdicts.pack.plain")),
    summary: el("p", { role: "status" }, say("verdicts.working")),
    rows: options
      .filter(({ value }) => variants.includes(value))
      .map(({ value, text }) => ({ value, name: el("th", { scope: "row" }, text), answer: el("td", {}, "…") })),
  }));
  fill(
    host,
    el("h2", {}, say("verdicts.title")),
    deal.seed && el("p", {}, say("verdicts.seed", { seed: deal.seed })),
    ...packs.map(({ title, summary, rows }) => el("section", {}, title, summary, tableOf(rows))),
  );
  host.scrollIntoView();
  for (const { summary, rows } of packs) fill(summary, await judge(deal, rows));
}

/** The search can prove a loss, and yet run out of time looking for its cause. @param {Fact} [why] */
export function whyUnwinnable(why) {
  return why ? tell(why) : say("analysis.all-tried");
}

/** @param {Row[]} rows */
function tableOf(rows) {
  const head = ["verdicts.rules", "verdicts.known"].map((key) => el("th", { scope: "col" }, say(key)));
  const body = rows.map(({ name, answer }) => el("tr", {}, name, answer));
  return el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...body));
}

/** Answers each row, and returns their sum in words. @param {Deal} deal @param {Row[]} rows */
async function judge(deal, rows) {
  const counts = { winnable: 0, unwinnable: 0, undecided: 0 };
  for (const { value, answer } of rows) {
    const each = await readDeal({ variant: value, seed: deal.seed, deck: deal.seed ? "" : deal.deck });
    const { verdict, why } = await solve(each);
    const told = say(`verdicts.is.${verdict}`);
    counts[verdict]++;
    fill(answer, verdict === "winnable" ? link(told, dealUrl(each, { show: "solution" }), "") : told);
    if (verdict === "unwinnable") answer.append(el("p", { class: "help" }, whyUnwinnable(why)));
  }
  const { winnable: won, undecided } = counts;
  return say(undecided ? "verdicts.total-undecided" : "verdicts.total", { won, undecided, count: rows.length });
}
