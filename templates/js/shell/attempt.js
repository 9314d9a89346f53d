import { addDays, today } from "./dates.js";
import { helpSoFar, newGame, readId } from "./game.js";
import { loadGame, saveGame } from "./history.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./kinds.js" */

/** Five characters that stand for a position: the moves' FNV-1a hash. @param {string[]} moves */
function markOf(moves) {
  let hash = 0x811c9dc5;
  for (const character of moves.join(" ")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return ((hash >>> 0) % 36 ** 5).toString(36);
}

/** One page's dealings with one game in the log. It reads afresh each time, since another tab may have written. */
export class Attempt {
  #openedOn = today();
  #twins;
  /** False once the browser has refused to save the game. */
  saved = true;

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
    this.saved = saveGame({ ...game, hinted: [...game.hinted, markOf(moves)] });
  }

  /** @param {Game} finished As it was when the try ended. @param {number} score */
  scored({ moves, result }, score) {
    const { game } = this;
    this.saved = saveGame({ ...game, tries: [...game.tries, { moves, result, score }] });
  }

  sawSolution() {
    const { game } = this;
    this.saved = saveGame({ ...game, solutionAt: Math.max(Date.now(), (game.win?.at ?? 0) + 1) });
  }

  /** Records a move. The first after a restart is what makes it another try. @param {State} state */
  played(state) {
    const { game } = this;
    if (game.left) game.retries++;
    // A try that starts on a later day is a game from the archive.
    if (game.left || !game.tries.length) game.startedOn = this.#openedOn;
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
    const left = game.left || game.moves;
    this.#save({ ...game, left: left === state.moves.join(" ") ? "" : left }, state);
  }

  /** @param {Game} game @param {State} state */
  #save(game, { moves: played, result, sketch: table = "" }) {
    const moves = played.join(" ");
    const updated = Math.max(Date.now(), game.updated + 1, game.solutionAt);
    if (result === "won") {
      const { date } = readId(this.id);
      // A game dealt on its day may run past midnight.
      const onTheDay = game.startedOn === date && today() <= addDays(date, 1);
      const { hints, undos, retries } = helpSoFar(game);
      game.win ??= { at: updated, onTheDay, moves, hints, undos, retries };
    }
    this.saved = saveGame({ ...game, updated, moves, result, table });
  }
}
