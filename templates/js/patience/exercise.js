// A "your move" exercise in an article.
import { button, el, fill } from "../shell/dom.js";
import { words } from "../shell/text.js";
import { say, sayError } from "../shell/words.js";
import { moveInWords, viewOf } from "./engine.js";
import { handleKey } from "./keys.js";
import { dealOn } from "./replay.js";
import { Table } from "./table.js";

/** @param {HTMLElement} host */
export async function mount(host) {
  const deal = dealOn(host);
  const start = await viewOf(deal, []);
  const table = new Table(play);
  const message = el("p", { class: "message", role: "status" });

  function reset() {
    table.forgetTap();
    table.show(start);
    fill(message, say("deal-exercise.start"));
  }

  /** @param {string} tapped */
  async function play(tapped) {
    const move = table.view === start ? table.meaning(tapped) : tapped;
    try {
      const view = await viewOf(deal, [], move);
      const right = words(host.dataset.moves ?? "").includes(move);
      // The next card is no part of the exercise.
      table.show({ ...view, card: view.left < start.left ? "" : view.card });
      fill(
        message,
        say(right ? "deal-exercise.right" : "deal-exercise.wrong", {
          move: moveInWords(view),
          why: host.dataset.why ?? "",
        }),
      );
    } catch (error) {
      fill(message, sayError(error));
    }
  }

  reset();
  const toolbar = el("div", { class: "toolbar" }, button(say("deal-exercise.again"), reset));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => handleKey(event, table, play);
  fill(host, el("div", { class: "player", onkeydown }, table.element, message, toolbar));
}
