// A game as a short line of ASCII, for storage and transfer codes. docs/internals/formats.md describes it.
import { checked, RESULTS, readId, VERSION } from "./game.js";

/** @import { Game } from "./game.js" */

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

/** @param {Game} game As merge gives it. */
export function pack(game) {
  const { updated, win } = game;
  let previous = "";
  const tries = game.tries.map(({ moves, result, score }) => {
    const text = shorten(moves);
    let shared = 0;
    while (shared < text.length && text[shared] === previous[shared]) shared++;
    previous = text;
    return [shared, text.slice(shared), RESULTS.indexOf(result), ...(score === undefined ? [] : [score])];
  });
  const refer = (/** @type {string} */ moves) =>
    moves ? game.tries.findIndex((each) => each.moves === moves) + 1 || shorten(moves) : 0;
  return JSON.stringify(
    withoutLastZeros([
      VERSION,
      updated,
      tries,
      refer(game.moves),
      RESULTS.indexOf(game.result),
      game.table || 0,
      win
        ? withoutLastZeros([updated - win.at, +win.onTheDay, refer(win.moves), win.retries, win.undos, win.hints])
        : 0,
      game.retries,
      game.undos,
      game.hinted.length ? game.hinted : 0,
      game.hints,
      game.startedOn === readId(game.id).date ? 0 : game.startedOn,
      game.solutionAt,
      refer(game.left),
    ]),
  );
}

/** @param {string} id @param {any[]} fields */
function fromFields(id, fields) {
  const [, updated, packedTries, moves, result = 0, table, win, ...rest] = fields;
  const [retries = 0, undos = 0, hinted, hints = 0, startedOn, solutionAt = 0, left] = rest;
  let text = "";
  const tries = packedTries.map((/** @type {any[]} */ [shared, ending, result, score]) => {
    text = text.slice(0, shared) + ending;
    return { moves: spellOut(text), result: RESULTS[result], score };
  });
  const follow = (/** @type {string | number} */ to = 0) =>
    typeof to === "string" ? spellOut(to) : to === 0 ? "" : tries[to - 1].moves;
  const winFrom = (/** @type {any[]} */ [before = 0, onTheDay, moves, retries = 0, undos = 0, hints = 0]) => ({
    at: updated - before,
    onTheDay: Boolean(onTheDay),
    moves: follow(moves),
    retries,
    undos,
    hints,
  });
  return {
    id,
    updated,
    tries,
    moves: follow(moves),
    result: RESULTS[result],
    table: table || "",
    win: win ? winFrom(win) : undefined,
    retries,
    undos,
    hinted: hinted || [],
    hints,
    startedOn: startedOn || readId(id).date,
    solutionAt,
    left: follow(left),
  };
}

/** @param {string} id @param {string} text @returns {Game | undefined} Nothing, if it is damaged or of a later version. */
export function unpack(id, text) {
  try {
    const fields = JSON.parse(text);
    return fields[0] === VERSION ? checked(fromFields(id, fields)) : undefined;
  } catch {
    return undefined;
  }
}
