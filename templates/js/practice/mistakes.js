// The queue of mistakes, which is derived from the log.
import { addDays, today } from "../shell/dates.js";
import { site } from "../shell/site.js";
import { addResults, newResult, readResults } from "./log.js";

/** @import { Result } from "./results.js" */

/**
 * @typedef {object} Mistake
 * @property {Result} from The result that put it in the queue.
 * @property {string} due The date from which solving it counts.
 * @property {number} solved How often it has been solved since.
 */

export const TIMES_TO_SOLVE = 2;
const DAYS_AFTER_A_MISS = 1;
const DAYS_AFTER_SOLVING = 4;

/** The mistakes in the site's kinds, the latest first. @param {Result[]} results */
export function mistakesIn(results) {
  /** @type {Map<string, Mistake>} */
  const queue = new Map();
  const met = new Set();
  for (const result of results) {
    const { id, day, outcome } = result;
    const mistake = queue.get(id);
    if (outcome === "noted") {
      if (!met.has(id)) queue.set(id, { from: result, solved: 0, due: day });
    } else if (outcome === "dropped") queue.delete(id);
    else if (outcome !== "solved")
      queue.set(id, { from: result, solved: 0, ...mistake, due: addDays(day, DAYS_AFTER_A_MISS) });
    else if (mistake && day >= mistake.due) {
      mistake.due = addDays(day, DAYS_AFTER_SOLVING);
      if (++mistake.solved === TIMES_TO_SOLVE) queue.delete(id);
    }
    met.add(id);
  }
  return [...queue.values()].filter(({ from }) => site.practice.some(({ kind }) => kind === from.kind)).reverse();
}

/** @param {Mistake} mistake */
export const isDue = ({ due }) => due <= today();

/**
 * Queues positions from a game of the player's own, if the site has practice for it. It never fails.
 * @param {string} game One of the site's kinds. @param {string[]} ids Its practice script can recall each.
 * @returns {Promise<number>} How many of them are in the queue now.
 */
export async function noteMistakes(game, ids) {
  const { kind } = site.practice.find((each) => each.game === game) ?? {};
  if (!kind || !ids.length) return 0;
  const met = new Set((await readResults()).map(({ id }) => id));
  await addResults(ids.filter((id) => !met.has(id)).map((id) => newResult({ kind, id, outcome: "noted" })));
  return mistakesIn(await readResults()).filter(({ from }) => ids.includes(from.id)).length;
}
