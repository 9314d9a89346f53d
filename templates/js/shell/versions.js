// Reads a game's record from outside, in the present version or an earlier one.
import { isDate } from "./dates.js";
import { helpOf, RESULTS, readId } from "./game.js";
import { merge } from "./merge.js";
import { tokens } from "./text.js";

/** @import { Game } from "./game.js" */

/** @param {any} n */
const isCount = (n) => Number.isSafeInteger(n) && n >= 0;
/** @param {any} text */
const isText = (text) => typeof text === "string" && text.length < 20000;
/** @param {any} list @param {(item: any) => boolean} isItem */
const isList = (list, isItem) => Array.isArray(list) && list.every(isItem);
/** @param {any} value */
const hasCounts = (value) => [value?.hints, value?.undos, value?.retries].every(isCount);
/** @param {any} help */
const isHelp = (help) => hasCounts(help) && typeof help.solution === "boolean";
/** @param {any} score */
const isScore = (score) => score === undefined || (isCount(score) && score <= 100);
/** @param {any} win */
const isWin = (win) => isHelp(win) && isCount(win.at) && isText(win.moves) && isScore(win.score);

/** @param {any} each */
function isTry(each) {
  if (!isText(each?.moves) || !RESULTS.includes(each.result)) return false;
  if (each.result === "open") return each.score === undefined && each.help === undefined;
  return isScore(each.score) && (each.help === undefined || isHelp(each.help));
}

/** @param {any} board */
function isBoard(board) {
  return (
    hasCounts(board) &&
    [board.origin, board.steps, board.updated].every(isCount) &&
    [board.moves, board.table, board.puzzle, board.left].every(isText) &&
    RESULTS.includes(board.result) &&
    isDate(board.startedOn) &&
    isList(board.hinted, isText)
  );
}

/** Checks a record, and puts it in the form that merge gives. @param {any} game @returns {Game | undefined} */
export function checked(game) {
  const sound =
    isBoard(game) &&
    isText(game.id) &&
    /^[a-z]+\/[^/|]+\/[^|]+$/.test(game.id) &&
    (!game.id.startsWith("day/") || isDate(readId(game.id).date)) &&
    isCount(game.solutionAt) &&
    isList(game.tries, isTry) &&
    isList(game.others, isBoard) &&
    (game.win === undefined || isWin(game.win));
  return sound ? merge(game, game) : undefined;
}

/** Reads a record of version 2, whose first win had no score of its own. @param {any} old */
export function fromVersionTwo(old) {
  const added = { origin: 0, steps: 0, puzzle: "", others: [] };
  const game = checked({ ...old, ...added, win: old?.win && { ...old.win, solution: false } });
  if (!game) return;
  const { win, tries, solutionAt } = game;
  // Each term only grew as the game went on, so an old backup never seems further on than the game itself.
  const longest = tries.reduce((most, { moves }) => Math.max(most, tokens(moves).length), 0);
  game.steps = longest + game.undos + game.retries + game.hints + game.hinted.length;
  if (win) {
    const itsTry = tries.findLast(({ moves, result }) => moves === win.moves && result === "won");
    win.solution = solutionAt > 0 && solutionAt <= win.at;
    win.score = itsTry?.score;
    if (itsTry) itsTry.help = helpOf(win);
  }
  return checked(game);
}

/** Reads a record of version 1, which held the latest try alone. @param {any} old */
export function fromVersionOne(old) {
  if (old?.version !== 1 || !isCount(old.updated)) return;
  const { win, undos, retries } = old;
  const stillWon = old.result === "won" && win?.undos === undos && win?.retries === retries;
  return fromVersionTwo({
    ...old,
    // A hint alone moved its time on, which must not put an untouched board in front of a played one.
    updated: old.moves || undos || retries ? old.updated : 0,
    left: "",
    tries: [],
    hinted: [],
    solutionAt: 0,
    win: win && { ...win, moves: stillWon ? old.moves : "" },
  });
}
