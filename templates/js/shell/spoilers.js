// Notices when one page gives away the answer to a puzzle on another.
import { Attempt } from "./attempt.js";
import { today } from "./dates.js";
import { siteUrl } from "./dom.js";
import { dailyId } from "./game.js";
import { remember, setting } from "./store.js";

/** @import { Daily } from "./day.js" */
/** @import { Kind } from "./kinds.js" */

/** How many of the puzzles last opened are watched, of each kind. */
const MOST_WATCHED = 20;

/** @typedef {Kind<any, any>} AnyKind */

/** Each line of the setting has an id, a tab and the puzzle's description. @param {AnyKind} kind */
function opened(kind) {
  const lines = setting(`opened:${kind.name}`).split("\n");
  return lines.filter(Boolean).map((line) => line.split("\t"));
}

/** @param {string} id @param {AnyKind} kind @param {unknown} puzzle */
export function noteOpened(id, kind, puzzle) {
  const spoiled = kind.spoils?.(puzzle);
  if (spoiled) new Attempt(spoiled).sawSolution();
  const latest = [[id, kind.describe(puzzle)], ...opened(kind).filter(([other]) => other !== id)];
  const lines = latest.slice(0, MOST_WATCHED).map((fields) => fields.join("\t"));
  remember(`opened:${kind.name}`, lines.join("\n"));
}

/** Today's are watched unopened, as a friend's link may show one. @param {AnyKind} kind */
async function todays(kind) {
  const date = today();
  /** @type {{puzzles?: Daily[]}} */
  const { puzzles = [] } = await fetch(siteUrl(`api/${date}.json`))
    .then((response) => response.json())
    .catch(() => ({}));
  const own = puzzles.filter((each) => each.kind === kind.name);
  return own.map((each) => [dailyId(date, each.series), kind.describe(each)]);
}

/**
 * Returns a function to call when a page shows the best moves. It counts that as the solution
 * of each puzzle, among today's and those last opened, that the page is showing.
 * @template Puzzle @param {Kind<Puzzle, any>} kind
 * @returns {(isShown: (puzzle: Puzzle) => boolean) => Promise<unknown>}
 */
export function watchPuzzles(kind) {
  /** @type {Promise<string[][]> | undefined} */
  let fetched;
  return (isShown) => {
    const check = async (/** @type {string[]} */ [id, text]) => {
      if (isShown(await kind.recall(text))) new Attempt(id).sawSolution();
    };
    fetched ??= todays(kind);
    const unopened = fetched.then((puzzles) => Promise.allSettled(puzzles.map(check)));
    return Promise.allSettled([...opened(kind).map(check), unopened]);
  };
}
