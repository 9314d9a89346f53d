// The ways to practice, and from a theme to its guide.
import { link, siteUrl } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { say } from "../shell/words.js";

/** @typedef {typeof site.practice[0]} Offer One kind of practice. */

/** How many puzzles a link to a theme asks for. */
const SHORT_RUN = "5";

/** @param {Record<string, string | undefined>} [query] */
export const practiceUrl = (query) => siteUrl("practice/", query);

export const mistakesUrl = () => practiceUrl({ show: "mistakes" });

/** @param {string} theme */
export const runUrl = (theme) => practiceUrl({ theme, run: SHORT_RUN });

/** Nothing on a site that has no practice. */
export const practiceLink = () => site.practice.length > 0 && link(say("practice.open"), practiceUrl());

/** The kind that has a theme, if the site offers it. @param {string} theme */
export const offerWith = (theme) => site.practice.find(({ themes }) => themes.some(({ name }) => name === theme));

/** @param {string} theme */
export const themeName = (theme) => say(`practice.theme.${theme}.name`);

/** @param {string} theme */
export const aboutTheme = (theme) => say(`practice.theme.${theme}.about`);

/** @param {Offer} offer */
export const kindName = ({ kind }) => say(`practice.kind.${kind}`);

/** Nothing if the site lacks the guide. @param {string} theme @param {string} text @param {string} [style] */
export function guideLink(theme, text, style) {
  const guide = offerWith(theme)?.themes.find(({ name }) => name === theme)?.guide;
  return guide ? link(text, siteUrl(`articles/${guide}/`), style) : undefined;
}
