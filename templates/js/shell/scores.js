// Works out how a try ended. A score can take seconds, so a first win is noted as unscored until it has one,
// and the next page finishes the work if the player leaves.
import { Attempt } from "./attempt.js";
import { earnedBy } from "./game.js";
import { loadKind } from "./kinds.js";
import { forget, keys, read, write } from "./store.js";
import { tokens } from "./text.js";

/** @import { Controls, Kind, State } from "./kinds.js" */

const UNSCORED = "unscored-1:";

/** @type {Controls} For an ending that is never shown. */
const NO_CONTROLS = { play: async () => {}, undo() {}, help() {}, playOnFrom() {} };

/**
 * @template Puzzle @template {State} S
 * @param {Kind<Puzzle, S>} kind @param {Puzzle} puzzle @param {S} state A finished one.
 * @param {Attempt} attempt @param {Controls} controls
 */
export async function endingOf(kind, puzzle, state, attempt, controls) {
  const game = { ...attempt.game, moves: state.moves.join(" "), result: state.result };
  const { help, score } = earnedBy(game, game.moves);
  const isOwed = score === undefined && game.win?.moves === game.moves;
  if (isOwed) write(UNSCORED + game.id, JSON.stringify({ kind: kind.name, puzzle }));
  const lost = game.tries.filter((each) => each.result === "lost" && each.moves !== game.moves);
  const misses = Math.min(lost.length, help.undos + help.retries);
  const ending = await kind.ending(puzzle, state, { ...help, misses }, controls);
  const stored = Promise.resolve(ending.score).then(
    (value) => {
      if (score === undefined && value !== undefined) attempt.scored(game, value);
      if (isOwed) forget(UNSCORED + game.id);
    },
    () => {}, // the note stays for the next page
  );
  return { help, ending, stored };
}

/** @param {string} key */
async function settle(key) {
  const attempt = new Attempt(key.slice(UNSCORED.length));
  const { win } = attempt.game;
  if (!win?.moves || win.score !== undefined) return forget(key);
  const { kind: name, puzzle } = JSON.parse(read(key) ?? "");
  const kind = await loadKind(name);
  const state = await kind.stateAfter(puzzle, tokens(win.moves), "won");
  await (await endingOf(kind, puzzle, state, attempt, NO_CONTROLS)).stored;
}

/** Stores the scores that earlier pages had no time for. It never fails. */
export const settleScores = () => Promise.allSettled(keys(UNSCORED).map(settle));
