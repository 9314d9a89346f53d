// Ranks the moves of a deal, after those in the address.
import { button, el, enable, fill } from "../../../js/shell/dom.js";
import { capital, say, sayError } from "../../../js/shell/words.js";
import { framesOf } from "../engine.js";
import { dealName } from "../links.js";
import { changeAddress, followAddress, inAddress } from "./address.js";
import { RankingView } from "./ranking.js";
import { readingOrder, Spread } from "./spread.js";

/** @import { Deal } from "../engine.js" */

/** @param {HTMLElement} host @param {Deal} deal */
export function analyseDeal(host, deal) {
  /** @type {string[]} */
  let played = [];
  const title = el("h2", {}, capital(dealName(deal)));
  const spread = new Spread();
  const ranking = new RankingView(spread, ({ move }) => {
    ranking.focus();
    title.scrollIntoView({ block: "nearest" });
    go([...played, move].join(" "));
  });
  const back = button(say("analysis.take-back"), () => {
    played = played.slice(0, -1);
    go(played.join(" "));
  });
  const typed = el("input", {
    type: "text",
    id: "moves-text",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "moves-help",
  });
  const form = el(
    "form",
    { class: "form" },
    el("label", { for: typed.id }, say("analysis.moves")),
    typed,
    el("p", { id: "moves-help", class: "help" }, say("analysis.moves-help")),
    el("div", { class: "actions" }, el("button", { type: "submit" }, say("analysis.rank"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    title.scrollIntoView({ block: "nearest" });
    go(typed.value.trim());
  });
  const position = el("div", {}, spread.element, el("div", { class: "actions" }, back));
  fill(host, el("section", { class: "analysis" }, title, position, ranking.element, form));

  const redraw = followAddress(async (outdated) => {
    typed.value = inAddress("moves");
    ranking.clear();
    try {
      const frames = await framesOf(deal, typed.value);
      const { grid, card, left, layout } = frames[frames.length - 1];
      if (outdated() || !layout) return;
      played = frames.slice(1).map(({ move = "" }) => move);
      fill(title, say("analysis.deal", { deal: dealName(deal), move: frames.length }));
      const cards = new Map(readingOrder(layout).map((name) => [name, grid[layout.squares.indexOf(name)]]));
      spread.show(cards, card, Math.max(left - 1, 0));
      ranking.rank({ ...deal, moves: played.join(" ") });
    } catch (error) {
      if (outdated()) return;
      played = [];
      spread.element.hidden = true;
      fill(title, capital(dealName(deal)));
      ranking.clear("", sayError(error));
    }
    enable(back, played.length > 0);
  });

  /** @param {string} moves */
  function go(moves) {
    changeAddress({ moves, exact: "" });
    redraw();
  }
}
