import { siteUrl, svg } from "../../js/shell/dom.js";
import { site } from "../../js/shell/site.js";
import { say } from "../../js/shell/words.js";

let spriteAsked = false;

/** Copies the pictures into the page. WebKit would ask the host again for each card drawn from the file. */
async function addSprite() {
  const response = await fetch(siteUrl(site.files["cards.svg"]));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const { documentElement } = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  document.body.append(svg("svg", { class: "visually-hidden", "aria-hidden": true }, ...documentElement.children));
}

/** After a failure, the next card tries again. */
function needSprite() {
  if (spriteAsked) return;
  spriteAsked = true;
  addSprite().catch(() => {
    spriteAsked = false;
  });
}

needSprite();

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
  needSprite();
  return svg("svg", { class: "card", "data-card": code, "aria-hidden": true }, svg("use", { href: `#c${code}` }));
}
