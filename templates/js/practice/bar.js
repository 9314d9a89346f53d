// The ways to choose what to practise.
import { el, set } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { say } from "../shell/words.js";
import { kindName, mistakesUrl, practiceUrl, themeName } from "./links.js";
import { isDue, mistakesIn } from "./mistakes.js";
import { ratingOf, sayRating } from "./rating.js";

/** @import { Offer } from "./links.js" */
/** @import { Result } from "./results.js" */

/** Each kind with the player's rating, and the mistakes. @param {Offer} [current] None for the mistakes. */
export function createBar(current) {
  /** @param {string} title @param {string} href @param {boolean} open */
  const tab = (title, href, open) =>
    el("a", { href, "aria-current": open ? "page" : undefined }, el("b", {}, title), " ", el("small"));
  const kinds = site.practice.map((offer) =>
    tab(kindName(offer), practiceUrl({ kind: offer.kind }), offer === current),
  );
  const mistakes = tab(say("practice.mistakes.tab"), mistakesUrl(), !current);

  /** @param {Result[]} results */
  function update(results) {
    for (const [i, { kind }] of site.practice.entries())
      kinds[i].children[1].textContent = sayRating(ratingOf(results, kind));
    const queue = mistakesIn(results);
    const due = queue.filter(isDue).length;
    const key = due || !queue.length ? "practice.mistakes.due" : "practice.mistakes.later";
    mistakes.children[1].textContent = say(key, { count: due || queue.length });
  }

  return { element: el("nav", { class: "day-bar", "aria-label": say("practice.kinds") }, ...kinds, mistakes), update };
}

/** Links to a kind's themes, folded away. @param {Offer} offer @param {string} [current] */
export function themeChooser({ kind, themes }, current) {
  /** @param {string} text @param {string} [theme] */
  const item = (text, theme) => {
    const way = el("a", { href: practiceUrl(theme ? { theme } : { kind }) }, text);
    return el("li", {}, set(way, { "aria-current": theme === current ? "true" : undefined }));
  };
  const items = [item(say("practice.all-themes")), ...themes.map(({ name }) => item(themeName(name), name))];
  const summary = el("summary", {}, say("practice.choose-theme"));
  return el("details", { class: "fold" }, summary, el("ul", { class: "pills" }, ...items));
}
