// Tells the page, and any page that frames it, how a game goes. docs/publishing/sharing.md describes the events.
// The saved game says what has happened before, so nothing more is stored to keep them from repeating.
import { post, SOURCE } from "../embed/protocol.js";
import { readId, unaided } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Ending } from "./kinds.js" */

export class Reporter {
  #puzzle;

  /** @param {string} id The game's, in the log. @param {string} kind */
  constructor(id, kind) {
    const { date, name } = readId(id);
    this.#puzzle = date ? { date, series: name, kind } : { kind };
  }

  /** @param {Game} before @param {Game} after A move later. @param {Promise<{ending: Ending}>} [ended] Of a win. */
  moved(before, after, ended) {
    if (before.win || !after.moves) return;
    if (!before.tries.length) this.#send("start");
    if (after.win) this.#won(unaided(after.win), ended);
    else if (after.result === "lost" && !before.tries.some(({ result }) => result === "lost")) this.#send("loss");
  }

  /** @param {Game} before */
  hinted({ win, hints, hinted }) {
    if (!win && !hints && !hinted.length) this.#send("hint");
  }

  shared() {
    this.#send("share");
  }

  /**
   * A score can take seconds. If the player leaves first, the win is told without it.
   * @param {boolean} unaided @param {Promise<{ending: Ending}>} [ended]
   */
  async #won(unaided, ended) {
    const waiting = new AbortController();
    const { signal } = waiting;
    const send = (/** @type {number | undefined} */ score) => {
      if (signal.aborted) return;
      waiting.abort();
      this.#send("win", score === undefined ? { unaided } : { unaided, score });
    };
    document.addEventListener("visibilitychange", () => send(undefined), { signal });
    addEventListener("pagehide", () => send(undefined), { signal });
    send(await ended?.then(({ ending }) => ending.score).catch(() => undefined));
  }

  /** @param {"start" | "win" | "loss" | "hint" | "share"} type @param {object} [more] */
  #send(type, more) {
    const name = `${this.#puzzle.series ?? "free-play"}-${type}`;
    const detail = { source: SOURCE, type, name, ...this.#puzzle, ...more };
    post(detail);
    document.dispatchEvent(new CustomEvent(SOURCE, { detail }));
  }
}
