// Serves one puzzle after another, and keeps each result.
import { button, el, fill, notice } from "../shell/dom.js";
import { keepOffline } from "../shell/offline.js";
import { say, sayDate, sayError, sayNumber } from "../shell/words.js";
import { createBar, themeChooser } from "./bar.js";
import { queueSummary, runSummary } from "./endings.js";
import { themeName } from "./links.js";
import { addResults, newResult, readResults } from "./log.js";
import { mistakesIn } from "./mistakes.js";
import { ratingOf } from "./rating.js";
import { startRound } from "./round.js";
import { fromMistakes, fromStock } from "./sources.js";
import { keepAround } from "./stock.js";

/** @import { Offer } from "./links.js" */
/** @import { Outcome, Result } from "./results.js" */
/** @import { Served } from "./sources.js" */

/**
 * @typedef {object} Plan
 * @property {Offer} [offer] Without one, the player's mistakes are served.
 * @property {string} [theme]
 * @property {number} [run] How many puzzles there are, if there is an end.
 * @property {boolean} [early] Mistakes are served before they are due.
 */

/**
 * What a result did to the rating, or else to the queue.
 * @param {Result} result @param {Result[]} before @param {Result[]} after
 */
function effectOf({ id, kind, outcome }, before, after) {
  if (before.some((each) => each.id === id)) {
    const find = (/** @type {Result[]} */ results) => mistakesIn(results).find(({ from }) => from.id === id);
    const mistake = find(after);
    if (mistake) return say("practice.effect.returns", { date: sayDate(mistake.due, "date.short") });
    return say(find(before) ? "practice.effect.learnt" : "practice.effect.unrated");
  }
  if (outcome === "helped") return say("practice.effect.unrated");
  const [was, now] = [ratingOf(before, kind), ratingOf(after, kind)];
  const points = Math.round(now.rating) - Math.round(was.rating);
  const change = sayNumber(points, { signDisplay: "always" }).replace("-", "−");
  return say("practice.effect.rated", { rating: String(Math.round(now.rating)), change });
}

export class Session {
  #status = el("p", { class: "practice-status", role: "status" });
  #stage = el("div", { class: "practice-stage" });
  #aside = el("div", { class: "practice-aside" });
  #warning = el("div");
  /** @type {Outcome[]} */
  #outcomes = [];
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();
  /** @type {ReturnType<typeof startRound> | undefined} */
  #round;
  /** @type {Served | undefined} */
  #served;
  #busy = false;
  /** The games that the service worker has been asked to keep. */
  #kept = new Set();
  #plan;
  #source;
  #bar;

  /** @param {Plan} plan */
  constructor(plan) {
    this.#plan = plan;
    this.#source = plan.offer ? fromStock(plan.offer, plan.theme) : fromMistakes(Boolean(plan.early));
    this.#bar = createBar(plan.offer);
    this.parts = [this.#bar.element, this.#warning, this.#status, this.#stage, this.#aside];
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#keepOffline());
  }

  async next() {
    if (this.#busy) return;
    this.#busy = true;
    this.#round?.controller.close();
    const { offer, theme, run } = this.#plan;
    try {
      await this.#saving;
      const results = await readResults();
      this.#bar.update(results);
      if (offer && this.#outcomes.length === run) return this.#end(runSummary(this.#outcomes, results, offer, theme));
      const served = await this.#source(results);
      if (served) this.#serve(served);
      else this.#end(queueSummary(await readResults()));
    } catch (error) {
      const again = button(say("play.try-again"), () => this.next());
      this.#end(notice(el("p", {}, sayError(error)), again));
    } finally {
      this.#busy = false;
    }
  }

  /** @param {Served} served */
  #serve(served) {
    const { offer, theme, run } = this.#plan;
    const hadFocus = this.#stage.contains(document.activeElement);
    const round = startRound(
      served,
      () => this.next(),
      (outcome) => {
        // A reply that was still on its way when the player moved on decides nothing.
        if (!round.controller.closed.aborted) this.#saving = this.#record(served, outcome);
      },
    );
    [this.#round, this.#served] = [round, served];
    const place = run && say("practice.run.place", { number: this.#outcomes.length + 1, count: run });
    const labels = [theme && themeName(theme), place, served.label].filter(Boolean);
    fill(this.#status, labels.join(" · ") || say("practice.label.fresh")).dataset.outcome = "";
    fill(this.#stage, round.controller.element).dataset.puzzle = served.puzzle.id;
    fill(this.#aside, ...round.aside, offer && themeChooser(offer, theme));
    if (hadFocus) round.next.focus({ preventScroll: true });
    scrollTo(0, 0);
    round.controller.ready.then(() => this.#keepOffline());
  }

  /** @param {HTMLElement} panel */
  #end(panel) {
    fill(this.#status);
    fill(this.#aside);
    delete fill(this.#stage, panel).dataset.puzzle;
    if (this.#round) panel.querySelector("h2")?.focus();
  }

  /** @param {Served} served @param {Outcome} outcome */
  async #record({ offer, puzzle: { id, rating, themes } }, outcome) {
    this.#outcomes.push(outcome);
    const result = newResult({ kind: offer.kind, id, outcome, rating, themes, chosen: Boolean(this.#plan.theme) });
    const before = await readResults();
    const { saved } = await addResults([result]);
    const after = await readResults();
    this.#bar.update(after);
    fill(this.#warning, !saved && notice(say("practice.not-stored")));
    fill(this.#status, el("b", {}, say(`practice.outcome.${outcome}`)), " ", effectOf(result, before, after));
    this.#status.dataset.outcome = outcome;
  }

  #keepOffline() {
    if (!this.#served) return;
    const { offer, listed } = this.#served;
    if (!this.#kept.has(offer.game)) keepOffline(offer.game);
    this.#kept.add(offer.game);
    if (listed) keepAround(offer, listed);
  }
}
