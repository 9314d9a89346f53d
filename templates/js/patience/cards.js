import { siteUrl, svg } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { say } from "../shell/words.js";

const SPRITE = siteUrl(site.files["cards.svg"]);

/** @param {string} code Such as "TH", or "" for no card. */
export function cardName(code) {
  if (!code) return say("card.none");
  if (code[0] === "X") return say("card.joker");
  return say("card.name", { rank: say(`card.rank.${code[0]}`), suit: say(`card.suit.${code[1]}`) });
}

/** What stands in a card's corner. @param {string} code */
export function cardLetter([rank]) {
  return "AJQK".includes(rank) ? say(`card.letter.${rank}`) : ({ X: "★", T: "10" }[rank] ?? rank);
}

/** A picture of a card. Whatever holds it gives it a name. @param {string} code */
export function cardFace(code) {
  return svg(
    "svg",
    { class: "card", "data-card": code, "aria-hidden": true },
    svg("use", { href: `${SPRITE}#c${code}` }),
  );
}
