// A game as a short line of ASCII, for storage and transfer codes. docs/internals/formats.md describes it.
import { RESULTS, readId, VERSION } from "./game.js";
import { checked, fromVersionTwo } from "./versions.js";

/** @import { Board, Game, Help, Try } from "./game.js" */

// Stored games depend on this order. It can only be added to.
const MOVES = "a1 a2 a3 b1 b2 b3 c1 c2 c3 x1 x2 x3 xa xb xc xd xu up down left right".split(" ");
const LETTER_OF = new Map(MOVES.map((move, i) => [move, String.fromCharCode(65 + i)]));
const MOVE_OF = new Map([...LETTER_OF].map(([move, letter]) => [letter, move]));

/** @param {string} moves */
function shorten(moves) {
  const letters = moves.split(" ").map((move) => LETTER_OF.get(move));
  return letters.every(Boolean) ? letters.join("") : `=${moves}`;
}

/** @param {string} text */
function spellOut(text) {
  if (text.startsWith("=")) return text.slice(1);
  return text
    .split("")
    .map((letter) => {
      const move = MOVE_OF.get(letter);
      if (!move) throw new RangeError(`no move has the letter ${letter}`);
      return move;
    })
    .join(" ");
}

/** @param {unknown[]} values */
function withoutLastZeros(values) {
  return values.slice(0, values.findLastIndex((value) => value !== 0) + 1);
}

/** The picture of every game of cards that is won, which is stored as 1. */
const CLEARED_TABLE = "0,,,,,,,,,";

/** Stands for a score or a count of help that is not known. */
const UNKNOWN = -1;

/** @param {Help} help */
const packHelp = ({ retries, undos, hints, solution }) => [retries, undos, hints, +solution];
/** @param {number[]} fields @returns {Help} */
const helpFrom = ([retries = 0, undos = 0, hints = 0, solution]) => ({ hints, undos, retries, solution: !!solution });
/** @param {number} score */
const scoreFrom = (score = 0) => (score === UNKNOWN ? undefined : score);
/** @param {Try[]} tries @param {string} moves */
const scoreAmong = (tries, moves) => tries.find((each) => each.moves === moves)?.score;

/** Each try is stored as what it adds to the start that it shares with the one before. @param {Try[]} tries */
function packTries(tries) {
  let previous = "";
  return tries.map(({ moves, result, help, score = UNKNOWN }) => {
    const text = shorten(moves);
    let shared = 0;
    while (shared < text.length && text[shared] === previous[shared]) shared++;
    previous = text;
    const ending = result === "open" ? [] : [RESULTS.indexOf(result), score, ...(help ? packHelp(help) : [UNKNOWN])];
    return withoutLastZeros([shared, text.slice(shared), ...ending]);
  });
}

/** @param {any[][]} packed @param {number} version @returns {Try[]} */
function triesFrom(packed, version) {
  let text = "";
  return packed.map(([shared, added, result = 0, score, ...help]) => {
    text = text.slice(0, shared) + added;
    const each = { moves: spellOut(text), result: RESULTS[result] };
    if (version === 2 || each.result === "open") return { ...each, score };
    return { ...each, score: scoreFrom(score), help: help[0] === UNKNOWN ? undefined : helpFrom(help) };
  });
}

/** @param {Game} game As merge gives it. */
export function pack(game) {
  const { tries, win } = game;
  const refer = (/** @type {string} */ moves) =>
    moves ? tries.findIndex((each) => each.moves === moves) + 1 || shorten(moves) : 0;
  const packBoard = (/** @type {Board} */ board) =>
    withoutLastZeros([
      board.origin,
      board.steps,
      board.updated,
      refer(board.moves),
      RESULTS.indexOf(board.result),
      board.table === CLEARED_TABLE ? 1 : board.table || 0,
      board.retries,
      board.undos,
      board.hinted.length ? board.hinted : 0,
      board.startedOn === readId(game.id).date ? 0 : board.startedOn,
      board.puzzle || 0,
      refer(board.left),
      board.hints,
    ]);
  const ownScore = win && win.score !== scoreAmong(tries, win.moves) ? [win.score ?? UNKNOWN] : 0;
  const packedWin = win && [game.updated - win.at, +win.onTheDay, refer(win.moves), ...packHelp(win), ownScore];
  return JSON.stringify(
    withoutLastZeros([
      VERSION,
      packTries(tries),
      packBoard(game),
      packedWin ? withoutLastZeros(packedWin) : 0,
      game.solutionAt,
      ...game.others.map(packBoard),
    ]),
  );
}

/** @param {string} id @param {number} version @param {any[]} fields */
function fromFields(id, version, [packedTries, packedBoard = [], packedWin, solutionAt = 0, ...others]) {
  const tries = triesFrom(packedTries, version);
  const follow = (/** @type {string | number} */ to = 0) =>
    typeof to === "string" ? spellOut(to) : to === 0 ? "" : tries[to - 1].moves;

  /** @param {any[]} fields */
  function boardFrom([origin = 0, steps = 0, updated = 0, moves, result = 0, table, ...rest]) {
    const [retries = 0, undos = 0, hinted, startedOn, puzzle, left, hints = 0] = rest;
    return {
      ...{ origin, steps, updated, retries, undos, hints },
      moves: follow(moves),
      result: RESULTS[result],
      table: table === 1 ? CLEARED_TABLE : table || "",
      hinted: hinted || [],
      startedOn: startedOn || readId(id).date,
      puzzle: puzzle || "",
      left: follow(left),
    };
  }
  const board = boardFrom(packedBoard);

  /** @param {any[]} fields */
  function winFrom([before = 0, onTheDay, to, retries, undos, hints, solution, ownScore]) {
    const moves = follow(to);
    const score = ownScore ? scoreFrom(ownScore[0]) : scoreAmong(tries, moves);
    const help = helpFrom([retries, undos, hints, solution]);
    return { at: board.updated - before, onTheDay: Boolean(onTheDay), moves, ...help, score };
  }
  const win = packedWin ? winFrom(packedWin) : undefined;
  return { id, ...board, tries, others: others.map(boardFrom), solutionAt, win };
}

/** Puts the fields of version 2 where the present version has them. @param {any[]} fields */
function rearranged([updated, tries, moves, result, table, win, ...rest]) {
  const [retries, undos, hinted, hints, startedOn, solutionAt, left] = rest;
  const board = [0, 0, updated, moves, result, table, retries, undos, hinted, startedOn, 0, left, hints];
  return [tries, board, win, solutionAt];
}

/** @param {string} id @param {string} text @returns {Game | undefined} Nothing, if it is damaged or of a later version. */
export function unpack(id, text) {
  try {
    const [version, ...fields] = JSON.parse(text);
    if (version === 2) return fromVersionTwo(fromFields(id, version, rearranged(fields)));
    return version === VERSION ? checked(fromFields(id, version, fields)) : undefined;
  } catch {
    return undefined;
  }
}
