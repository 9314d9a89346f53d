// The calls of cmd/lines-wasm.
import { Engine, EngineFailure } from "../../js/shell/engine.js";

/** @import { Fact } from "../../js/shell/words.js" */

/**
 * @typedef {"first" | "second"} Side
 * @typedef {{cell: string, dx: number, dy: number}} Stroke Where a finished line crosses a cell.
 *
 * @typedef {object} Shape A game's empty board and its names. A day's JSON has it too.
 * @property {string[]} columns Their labels; none on the endless board.
 * @property {string[]} rows From the bottom.
 * @property {boolean} endless
 * @property {string[]} holes The points that are no cells.
 * @property {Record<string, string>} across The cell seen just beyond a joined edge, by "x,y".
 * @property {string[]} layers What each adds to a cell's name, such as ".2.1".
 * @property {number} layers_across
 * @property {boolean} stones Rather than marks on tiles.
 * @property {string[]} choices The marks to choose from, if the player chooses.
 * @property {boolean} marks_change Whether a player's mark changes from turn to turn.
 * @property {Fact} title
 * @property {Fact[]} rules
 * @property {Fact} first The first player's name.
 * @property {Fact} second
 *
 * @typedef {object} View The board at one moment.
 * @property {string} game Spelled out.
 * @property {Shape} shape
 * @property {Record<string, string>} [parts] The game in the picker's fields, if they can spell it.
 * @property {string[]} moves From the empty board.
 * @property {Stones} stones What was set up before those moves; all "" if nothing was.
 * @property {string} record The stones and the moves as one text.
 * @property {string} namedRecord The same with the game's name, for the reader to copy.
 * @property {string} sgf The same as an SGF record, if the game has one.
 * @property {Record<string, string>} marks "x" or "o", by cell.
 * @property {string[]} legal The cells that can be played. The endless board lists none.
 * @property {Record<string, Fact>} fouls What Black would make on each cell that is forbidden to them, whoever is to move.
 * @property {Side} turn
 * @property {boolean} midTurn Whether the player to move has begun their turn.
 * @property {string} mark The one to place, or "" if the player chooses.
 * @property {Side | "none" | "undecided"} winner
 * @property {string[]} last The cells of the latest turn.
 * @property {Side} lastBy Who played them.
 * @property {Fact[]} brief Tells the player to move their mark, and what wins for them.
 * @property {Fact[]} notes What matters and is hard to see, such as a block that is a foul.
 * @property {Stroke[][]} lines
 * @property {boolean} wonByLine Whether the first of those decided the game.
 *
 * @typedef {{black: string, white: string, "to-play": string}} Stones
 * @typedef {{game: string, stones?: Stones, setup: string, win_in: number, seed?: string}} Question
 * @typedef {Pick<View, "marks" | "fouls" | "lines"> & {says: Fact[]}} Example A board that shows how a game is won.
 * @typedef {Question & {shape: Shape, brief: Fact[], examples?: Example[], solution?: string, unique: boolean}} Puzzle
 *   A day that was built ahead has no solution, and an article's exercise has no examples.
 *
 * @typedef {object} Note What a turn does.
 * @property {Fact} [does] A phrase whose subject is the turn, unless there is nothing to say.
 * @property {Fact} [move] The turn, in words.
 * @property {string[]} stones The cells of the shapes that it speaks of.
 * @property {string[]} points The empty cells on which they threaten.
 *
 * @typedef {object} Standing
 * @property {View} view
 * @property {"open" | "won" | "lost"} result
 * @property {Side} attacker
 * @property {number} turnsLeft
 * @property {boolean} unjudged The search could not tell if the attacker's latest turn still wins in time.
 * @property {Note} own On that turn.
 * @property {Note} reply On the answer to it.
 *
 * @typedef {{result: "wins" | "draws" | "loses", turns: number}} Value
 */

// Two workers, so that a search never delays a tap. The first runs none.
const rules = new Engine(LINES_WORKER);
const search = new Engine(LINES_WORKER);

export const prepareSearch = () => search.prepare();

/** The text that the engine reads as stones and then moves. @param {Stones | undefined} stones */
export function recordOfStones(stones, moves = "") {
  if (!stones || !Object.values(stones).some(Boolean)) return moves;
  return `black: ${stones.black}; white: ${stones.white}; to-play: ${stones["to-play"]}; moves: ${moves}`;
}

/** The parts of a link that give stones. @param {Stones | undefined} stones */
export function stonesInLink(stones) {
  return Object.fromEntries(Object.entries(stones ?? {}).filter(([, value]) => value));
}

/** @param {View} view @param {number} count @returns {Promise<View>} The board after only so many of its moves. */
export function viewAfter({ game, stones, moves }, count) {
  return viewOf(game, recordOfStones(stones, moves.slice(0, count).join(" ")));
}

/** @param {View} view @param {Side} [computer] @returns {Promise<View>} The board before a person's latest move. */
export function viewBefore({ game, record }, computer) {
  return rules.call("takeBack", { game, moves: record, computer });
}

/** @param {string} game @param {string} moves As typed, or any record. @param {string} [play] @returns {Promise<View>} */
export function viewOf(game, moves, play) {
  return rules.call("view", { game, moves, play });
}

/** @param {string} game Taken where the record leaves its game open. @param {string} moves @returns {Promise<View>} */
export function viewOfRecord(game, moves) {
  return rules.call("record", { game, moves });
}

/** @param {string} game @returns {Promise<Example[]>} */
export async function examplesOf(game) {
  return (await rules.call("examples", { game })).examples;
}

/** The stone of a half-played turn, which may still be taken back. @param {View} view */
export function looseStone({ midTurn, winner, last }) {
  return midTurn && winner === "undecided" ? last[0] : undefined;
}

/** @param {View} view @param {string} strength @returns {Promise<View>} The board after the computer's turn. */
export function computerPlays({ game, record }, strength) {
  const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  return search.call("choose", { game, moves: record, strength, seed });
}

/** @param {View} view @returns {Promise<{values: Record<string, Value>, undecided: number}>} */
export function analyse({ game, record }) {
  return search.call("analyse", { game, moves: record });
}

/** @param {View} view @returns {Promise<Note>} What its latest turn does. */
export function explain({ game, record }) {
  return rules.call("explain", { game, moves: record });
}

/** @param {string} game @param {string} seed @param {string} winIn @returns {Promise<Puzzle & {solution: string}>} */
export function makePuzzle(game, seed, winIn) {
  return search.call("puzzle", { game, seed, win_in: winIn });
}

/** @param {Question} question */
function asked({ game, stones, setup, win_in, seed }) {
  return { game, setup: recordOfStones(stones, setup), win_in: String(win_in), seed };
}

/** The checked win, and the sentences that tell each turn. @param {Question} question @returns {Promise<{solution: string, steps: Fact[][]}>} */
export function solutionOf(question) {
  return search.call("solution", asked(question));
}

/** @type {WeakMap<Puzzle, Promise<string>>} */
const workedOut = new WeakMap();

/** The line that hints and replies keep to. A puzzle that has none gets it from the device, once. @param {Puzzle} puzzle */
function lineOf(puzzle) {
  if (puzzle.solution) return puzzle.solution;
  const line =
    workedOut.get(puzzle) ??
    solutionOf(puzzle).then(
      ({ solution }) => solution,
      (error) => {
        if (error instanceof EngineFailure) workedOut.delete(puzzle);
        return ""; // each move is then searched for by itself
      },
    );
  workedOut.set(puzzle, line);
  return line;
}

/** Gets ready for the first hint or reply, while the player thinks. @param {Puzzle} puzzle */
export function preparePuzzle(puzzle) {
  prepareSearch();
  return lineOf(puzzle);
}

/** @param {Puzzle} puzzle @param {string[]} played @param {string} [solution] */
function attempt(puzzle, played, solution) {
  return { ...asked(puzzle), solution, played: played.join(" ") };
}

/**
 * Has the defender answer, if it is their turn.
 * @param {Puzzle} puzzle @param {string[]} played
 * @param {string} [known] The saved result. Whether a move was refuted is found out only at the moment of the reply.
 * @returns {Promise<Standing>}
 */
export async function respond(puzzle, played, known) {
  const standing = await rules.call("stand", { ...attempt(puzzle, played, puzzle.solution), known });
  return standing.needsSearch ? search.call("respond", attempt(puzzle, played, await lineOf(puzzle))) : standing;
}

/** @param {Puzzle} puzzle @param {string[]} played @returns {Promise<string>} */
export async function hintFor(puzzle, played) {
  return (await search.call("hint", attempt(puzzle, played, await lineOf(puzzle)))).move;
}
