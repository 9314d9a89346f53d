import { addDays, today } from "./dates.js";
import { begunOnItsDay, earnedBy, helpSoFar, newGame, readId } from "./game.js";
import { loadGame, saveGame } from "./history.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./kinds.js" */

/** Two boards that draw the same origin are taken for one, and the further is kept. */
const ORIGINS = 999;

/** Five characters that stand for a position: the moves' FNV-1a hash. @param {string[]} moves */
function markOf(moves) {
  let hash = 0x811c9dc5;
  for (const character of moves.join(" ")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return ((hash >>> 0) % 36 ** 5).toString(36);
}

/** @param {Game} game @returns {Game} */
function stepOn(game) {
  const origin = game.steps ? game.origin : 1 + Math.floor(Math.random() * ORIGINS);
  return { ...game, origin, steps: game.steps + 1 };
}

/** One page's dealings with one game in the log. It reads afresh each time, since another tab may have written. */
export class Attempt {
  #openedOn = today();
  #twins;
  /** False once the browser has refused to save the game. */
  saved = true;
  /** @type {{text: string, inDoubt: boolean} | undefined} A daily puzzle, and whether the site may have another now. */
  puzzle;

  /** @param {string} id @param {string[]} [twins] The ids of the same puzzle opened in other ways, where it teaches as much. */
  constructor(id, twins = []) {
    this.id = id;
    this.#twins = twins.filter((twin) => twin !== id);
  }

  /** @returns {Game} */
  get game() {
    const game = loadGame(this.id) ?? newGame(this.id, this.#openedOn);
    for (const twin of this.#twins.flatMap((id) => loadGame(id) ?? [])) {
      game.solutionAt ||= twin.solutionAt;
      game.hinted = [...new Set([...game.hinted, ...twin.hinted])];
      game.retries = Math.max(game.retries, twin.tries.length);
    }
    return game;
  }

  /** @param {string[]} moves Those that led to the position. */
  tookHint(moves) {
    const { game } = this;
    this.saved = saveGame({ ...stepOn(game), hinted: [...game.hinted, markOf(moves)] });
  }

  /** @param {Game} finished As it was when the score was asked for. @param {number} score */
  scored(finished, score) {
    const { game } = this;
    const { moves, result, win } = finished;
    const tries = [...game.tries, { moves, result, help: earnedBy(finished, moves).help, score }];
    this.saved = saveGame({ ...game, tries, win: win?.moves === moves ? { ...win, score } : win });
  }

  sawSolution() {
    this.saved = saveGame({ ...this.game, solutionAt: Date.now() });
  }

  /** Records a move. The first after a restart is what makes it another try. @param {State} state */
  played(state) {
    const { game } = this;
    const { result } = state;
    if (game.left) game.retries++;
    if (!game.tries.length) game.startedOn = this.#openedOn;
    if (result !== "open") game.tries.push({ moves: state.moves.join(" "), result, help: helpSoFar(game) });
    this.#save({ ...game, left: "" }, state);
  }

  /** @param {State} state */
  undid(state) {
    const { game } = this;
    this.#save({ ...game, undos: game.undos + 1 }, state);
  }

  /** Records a restart, a change to another try, or the way back from either. @param {State} state */
  wentTo(state) {
    const { game } = this;
    const moves = state.moves.join(" ");
    // A try from another device goes on as it would there, with its own help.
    const other = moves && game.others.find((board) => board.moves === moves);
    if (other) return this.#save({ ...game, ...other, steps: game.steps }, state);
    const left = game.left || game.moves;
    this.#save({ ...game, left: left === moves ? "" : left }, state);
  }

  /** @param {Game} game @param {State} state */
  #save(game, { moves: played, result, sketch: table = "" }) {
    const moves = played.join(" ");
    const updated = Math.max(Date.now(), game.updated + 1);
    if (result === "won") {
      const { date } = readId(this.id);
      const onTheDay = date !== undefined && begunOnItsDay(game) && today() <= addDays(date, 1);
      game.win ??= { at: updated, onTheDay, moves, ...helpSoFar(game) };
    }
    // Years of wins would not fit in storage with their puzzles.
    const puzzle = this.puzzle && (!game.win || this.puzzle.inDoubt) ? this.puzzle.text : "";
    this.saved = saveGame({ ...stepOn(game), updated, moves, result, table, puzzle });
  }
}
