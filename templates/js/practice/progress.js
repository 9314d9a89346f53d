// Practice on the statistics page.
import { el, link } from "../shell/dom.js";
import { figureRow, trend } from "../shell/figures.js";
import { site } from "../shell/site.js";
import { say } from "../shell/words.js";
import { tallyThemes } from "./done.js";
import { guideLink, kindName, mistakesUrl, offerWith, practiceLink, runUrl, themeName } from "./links.js";
import { mistakesIn } from "./mistakes.js";
import { ratingsOf, sayRating } from "./rating.js";
import { firstTries } from "./results.js";

/** @import { Offer } from "./links.js" */
/** @import { Result } from "./results.js" */

/** A theme is judged by its latest tries, once it has enough. */
const [FEWEST_TRIES, LATEST_TRIES] = [5, 30];
const THEMES_SHOWN = 3;

/** The share that puzzles are picked for. A theme is strong from here up. */
const USUAL_SHARE = 2 / 3;

/** @param {Result[]} results @param {Offer} offer */
function kindRecord(results, offer) {
  const tries = firstTries(results).filter(({ kind }) => kind === offer.kind);
  if (!tries.length) return [];
  const ratings = ratingsOf(results, offer.kind);
  const latest = ratings.at(-1);
  const figures = figureRow([
    [say("practice.stats.rating"), latest ? sayRating(latest) : "–"],
    [say("practice.stats.tried"), tries.length],
    [say("practice.stats.solved"), tries.filter(({ outcome }) => outcome === "solved").length],
  ]);
  const values = ratings.map(({ rating }) => rating);
  return [el("h3", {}, kindName(offer)), figures, trend(say("practice.stats.trend"), values)];
}

/** @param {Result[]} results */
function themeLists(results) {
  const ranked = [...tallyThemes(results, LATEST_TRIES)]
    .filter(([theme, { tried }]) => tried >= FEWEST_TRIES && offerWith(theme))
    .map(([theme, { tried, solved }]) => ({ theme, tried, solved, share: solved / tried }))
    .sort((a, b) => b.share - a.share);
  if (!ranked.length) return [el("p", { class: "help" }, say("practice.stats.too-few", { count: FEWEST_TRIES }))];

  /** @param {typeof ranked[0]} tally */
  const item = ({ theme, tried, solved, share }) => {
    const ways = [link(say("practice.stats.train"), runUrl(theme), ""), guideLink(theme, say("practice.guide"), "")];
    const record = say("practice.stats.share", { solved, count: tried });
    const actions = share < USUAL_SHARE && el("p", { class: "actions" }, ...ways);
    return el("li", {}, el("b", {}, themeName(theme)), " ", record, actions);
  };
  /** @param {string} key @param {typeof ranked} tallies */
  const section = (key, tallies) => {
    const items = tallies.slice(0, THEMES_SHOWN).map(item);
    return items.length ? [el("h3", {}, say(key)), el("ul", { class: "themes" }, ...items)] : [];
  };
  const strong = ranked.filter(({ share }) => share >= USUAL_SHARE);
  const weak = ranked.slice(strong.length).reverse();
  return [...section("practice.stats.strongest", strong), ...section("practice.stats.weakest", weak)];
}

/** Nothing on a site that has no practice. @param {Result[]} results */
export function practiceRecord(results) {
  if (!site.practice.length) return [];
  const kinds = site.practice.flatMap((offer) => kindRecord(results, offer));
  const count = mistakesIn(results).length;
  const mistakes = count > 0 && link(say("practice.stats.mistakes", { count }), mistakesUrl());
  return [
    el("h2", {}, say("practice.stats.title")),
    ...(kinds.length ? [...kinds, ...themeLists(results)] : [el("p", {}, say("practice.stats.none"))]),
    el("p", { class: "actions" }, practiceLink(), mistakes),
  ];
}
