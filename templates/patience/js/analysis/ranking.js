// The moves of a position, best first, and the search for perfect play.
import { button, el, fill } from "../../../js/shell/dom.js";
import { capital, say, sayError, tell } from "../../../js/shell/words.js";
import { drawComparison } from "../comparison.js";
import { rankMoves, rankPerfectly } from "../engine.js";
import { changeAddress, inAddress } from "./address.js";
import { chanceInWords } from "./chance.js";

/** @import { Ranked, Ranking } from "../engine.js" */
/** @import { Spread } from "./spread.js" */

export class RankingView {
  #status = el("p", { class: "verdict", role: "status", tabindex: -1 });
  #error = el("p", { class: "error", role: "alert" });
  #reach = el("p", { class: "help" });
  #perfect = button("", () => this.#togglePerfect(), { hidden: true });
  #list = el("ol", { class: "ranking" });
  #outs = el("p", { class: "help", hidden: true }, say("outs.defined"));
  /** What the coach said of the position that is shown. @type {{position: object, ranking: Ranking} | undefined} */
  #shown;
  /** Set while perfect play is searched for. @type {AbortController | undefined} */
  #search;
  #turn = 0;
  #spread;
  #play;

  /** @param {Spread} spread @param {(ranked: Ranked) => void} play */
  constructor(spread, play) {
    this.#spread = spread;
    this.#play = play;
    this.element = el(
      "div",
      { class: "answer" },
      this.#status,
      this.#error,
      this.#perfect,
      this.#reach,
      this.#list,
      this.#outs,
    );
  }

  /** Drops the moves and any search for them. @param {string} [status] @param {string} [error] */
  clear(status = "", error = "") {
    this.#turn++;
    this.#search?.abort();
    this.#search = this.#shown = undefined;
    this.#perfect.hidden = this.#outs.hidden = true;
    this.#spread.mark([], this.#play);
    fill(this.#reach);
    fill(this.#list);
    fill(this.#status, status);
    fill(this.#error, error);
  }

  /** Shows the coach's ranking, and then perfect play if the address asks for it. @param {object} position */
  async rank(position) {
    this.clear(say("analysis.working"));
    const turn = this.#turn;
    try {
      const ranking = await rankMoves(position);
      if (turn !== this.#turn) return;
      this.#shown = { position, ranking };
      this.#draw(ranking);
      if (inAddress("exact") && !this.#perfect.hidden) this.#togglePerfect();
    } catch (error) {
      if (turn === this.#turn) this.clear("", sayError(error));
    }
  }

  /** For when the control that had the focus is about to go. */
  focus() {
    this.#status.focus({ preventScroll: true });
  }

  async #togglePerfect() {
    if (!this.#shown) return;
    changeAddress({ exact: this.#search ? "" : "1" }, true);
    if (this.#search) return this.#search.abort();
    const [turn, search] = [this.#turn, new AbortController()];
    let { position, ranking } = this.#shown;
    this.#search = search;
    fill(this.#perfect, say("analysis.stop"));
    fill(this.#status, say("analysis.searching"));
    fill(this.#error);
    try {
      ranking = await rankPerfectly(position, search.signal);
    } catch (error) {
      if (!search.signal.aborted) fill(this.#error, sayError(error));
    }
    if (turn !== this.#turn) return;
    this.#search = undefined;
    this.#draw(ranking);
  }

  /** @param {Ranking} ranking */
  #draw({ moves, over, pastReach }) {
    const exact = moves.every((ranked) => ranked.exact);
    const focused = document.activeElement;
    if (this.#list.contains(focused) || (exact && focused === this.#perfect)) this.focus();
    fill(this.#status, over ? tell(over) : verdict(moves[0], exact));
    fill(this.#perfect, say("analysis.perfect")).hidden = exact || Boolean(pastReach);
    fill(this.#reach, !exact && pastReach && tell(pastReach));
    fill(this.#list, ...moves.map((ranked) => row(ranked, () => this.#play(ranked))));
    this.#outs.hidden = !moves.length;
    this.#spread.mark(moves, this.#play);
  }
}

/** @param {Ranked} best @param {boolean} exact */
function verdict(best, exact) {
  if (exact && best.chance === 0) return say("analysis.no-win");
  const told = say("analysis.best", { action: best.action, chance: chanceInWords(best) });
  return `${told} ${say(exact ? "analysis.all-exact" : "analysis.estimated")}`;
}

/** @param {Ranked} ranked @param {() => void} play */
function row(ranked, play) {
  const { move, action, reason, exact, drawback } = ranked;
  const basis = el("small", {}, say(exact ? "analysis.exact" : "analysis.estimate"));
  return el(
    "li",
    { "data-ranked": move },
    el("b", {}, action),
    el("span", { class: "chance" }, el("b", {}, chanceInWords(ranked)), " ", basis),
    el("span", { class: "reason" }, say("table.played", { action: capital(reason) })),
    drawback && el("details", {}, el("summary", {}, say("analysis.why-worse")), drawComparison(drawback)),
    button(say("analysis.play"), play, { "aria-label": say("analysis.play-move", { action }) }),
  );
}
