// What the shell needs from a kind of puzzle, whose kind.js exports a Kind as `kind`.
// A kind draws, reports taps and asks its engine. It works out no rule, and touches no storage.
import { siteUrl } from "./dom.js";
import { site } from "./site.js";

/** @import { Child } from "./dom.js" */
/** @import { Game, Help } from "./game.js" */

/**
 * @template Puzzle
 * @template {State} S
 * @typedef {object} Kind
 * @property {string} name
 * @property {(puzzle: Puzzle, controls: Controls, message: HTMLElement) => Face<S>} face
 * @property {(puzzle: Puzzle, moves: string[], known?: Game["result"]) => Promise<S>} stateAfter
 *   With any reply that is due. It rejects illegal moves. `known` is the result that was saved with them.
 * @property {(puzzle: Puzzle, state: S, move: string) => Promise<S | undefined>} play Nothing ignores the move.
 * @property {(puzzle: Puzzle, state: S) => Promise<{move: string, text: string, nudge?: string}>} hint
 *   `nudge` helps without giving the move away.
 * @property {(puzzle: Puzzle, state: S, help: Help & {misses: number}, controls: Controls) => Promise<Ending>} ending
 *   `misses` counts the earlier tries that were lost.
 * @property {(puzzle: Puzzle, at: {title: string, date: string}) => DailyWords} daily
 * @property {(puzzle: Puzzle) => Level | undefined} [level] What its tab tells.
 * @property {(puzzle: Puzzle) => unknown} [prepare] Fetches all that hints and the ending will need.
 * @property {(puzzle: Puzzle) => string[]} [idsOf] Its ids in the log when it is opened by seed.
 * @property {(puzzle: Puzzle) => string} describe A short text that tells the puzzle from every other.
 * @property {(text: string) => Promise<Puzzle>} recall Makes a daily puzzle again from that text.
 * @property {(puzzle: Puzzle) => string | undefined} [spoils] The id of a puzzle whose answer this one gives away.
 * @property {() => Promise<Kind<any, any>>} [practice] Plays its practice puzzles, if they are not like its daily ones.
 * @property {(puzzle: Puzzle, state: S) => Promise<Child>} [explain] Shows why a practice puzzle ended as it did.
 * @property {boolean} undo Whether one move can be taken back.
 * @property {boolean} [dwellsOnLoss] A lost position stays in view, and the result waits to be asked for.
 * @property {string} [tutorial] The path that newcomers are offered.
 * @property {string} [usualSeries] The one to open first, if the day has it.
 */

/**
 * @typedef {object} State One moment of a game. A kind adds what it needs to draw it.
 * @property {string[]} moves
 * @property {Game["result"]} result
 * @property {string} [sketch] Saved with the game, for Face.sketch.
 * @property {boolean} [replyDue] The other side has yet to answer.
 */

/**
 * @template {State} S
 * @typedef {object} Face One puzzle on the screen.
 * @property {HTMLElement} board
 * @property {HTMLElement} [above]
 * @property {HTMLElement} [below] Under the toolbar.
 * @property {string} goal
 * @property {(saved: string) => Told} sketch Draws what it can before the engine arrives.
 * @property {(tap: string) => void} [anticipate] Draws a tap before then. Without it, only the latest early tap counts.
 * @property {(state: S) => Told} show
 * @property {(move: string) => void} point
 * @property {(tap: string) => string} [meaning] The move that a tap stands for, once its turn comes.
 * @property {() => void} [forgetTap] Makes the next tap count, even if it repeats the last.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {{setting: string, label: string, show: (on: boolean) => void}} [aid] Switched from the toolbar.
 */

/**
 * @typedef {{play(tap: string): Promise<unknown>, undo(): void, help(): void, playOnFrom(kept: number): void}} Controls
 * @typedef {{heading?: string, message?: string, before?: string, after?: string}} Told The last two are only spoken.
 * @typedef {{emoji: string, key?: string, scoring?: string, summary: string, replayUrl: string, actions?: Child[], score?: number | Promise<number>}} Ending
 *   The key says what the emoji mean. The score, a whole number from 0 to 100, is for the quality of the moves.
 *
 * @typedef {{rules: string, difficulty: number}} Level What sets it apart, and how hard it is, from 0 to 100.
 *
 * @typedef {object} DailyWords
 * @property {string} name For sharing.
 * @property {string} about The small print.
 * @property {{title: string, text: string}} [origin] How the puzzle was chosen, folded away under the small print.
 * @property {string} [greeting] Shown before the first move.
 * @property {string[]} [rules] Shown beside the board on a wide screen.
 * @property {Child[]} [onward] Offered with the result.
 */

/** @param {string} name One of the site's kinds. */
export function kindNamed(name) {
  return /** @type {typeof site.kinds[0]} */ (site.kinds.find((kind) => kind.name === name));
}

/** The kind that a day opens with. @param {{kind: string}[]} puzzles */
export function frontOf(puzzles) {
  return site.kinds.find(({ name }) => puzzles.some(({ kind }) => kind === name)) ?? site.kinds[0];
}

/** @param {string} name @returns {Promise<Kind<any, any>>} */
export async function loadKind(name) {
  return (await import(siteUrl(kindNamed(name).script))).kind;
}
