// The log of games, described in docs/formats.md. Each game has a key of its own,
// so tabs cannot erase each other's, and statistics are always derived from it.
import { isDate } from "./dates.js";
import { keys, read, write } from "./store.js";

export const VERSION = 1;

/**
 * @typedef {{hints: number, undos: number, retries: number}} Help
 * @typedef {Help & {at: number, onTheDay: boolean}} Win The first win, and the help taken before it.
 *
 * @typedef {object} GameFields
 * @property {number} version
 * @property {string} id "day/DATE/NAME" for a daily puzzle, else "KIND/VARIANT/DEAL".
 * @property {string} moves Of the latest try.
 * @property {"open" | "won" | "lost"} result Of the latest try.
 * @property {string} table The position, to draw before the engine arrives.
 * @property {string} startedOn The local date on which the latest try was dealt.
 * @property {number} updated
 * @property {Win} [win]
 *
 * @typedef {GameFields & Help} Game
 */

/** Every version up to this release's own can be read. @param {any} version */
function isKnownVersion(version) {
  return Number.isInteger(version) && version >= 1 && version <= VERSION;
}

/** @param {any} value */
function isHelp(value) {
  return [value?.hints, value?.undos, value?.retries].every((n) => Number.isSafeInteger(n) && n >= 0);
}

/** @param {any} game @returns {game is Game} */
export function isGame(game) {
  return (
    isKnownVersion(game?.version) &&
    [game.id, game.moves, game.table].every((text) => typeof text === "string" && text.length < 20000) &&
    /^[a-z]+\/[^/|]+\/[^|]+$/.test(game.id) &&
    (!game.id.startsWith("day/") || isDate(game.id.split("/")[1])) &&
    ["open", "won", "lost"].includes(game.result) &&
    isDate(game.startedOn) &&
    Number.isFinite(game.updated) &&
    isHelp(game) &&
    (game.win === undefined || (isHelp(game.win) && Number.isFinite(game.win.at)))
  );
}

/** @param {string | null} text */
function parse(text) {
  try {
    const game = JSON.parse(text ?? "");
    return isGame(game) ? game : undefined;
  } catch {
    return undefined;
  }
}

/** A game's key. It steps past values that this release cannot read, which stay as they are. @param {string} id */
function keyOf(id) {
  for (let n = 0; ; n++) {
    const key = `game:${id}|${n}`;
    const text = read(key);
    if (text === null || parse(text)) return key;
  }
}

/** @param {string} id */
export function loadGame(id) {
  return parse(read(keyOf(id)));
}

/** Joins two records of one game. Joining the same record again changes nothing. @param {Game} a @param {Game} b @returns {Game} */
function merge(a, b) {
  const wins = [a.win, b.win].filter((win) => win !== undefined);
  return {
    ...(a.updated > b.updated ? a : b),
    hints: Math.max(a.hints, b.hints),
    undos: Math.max(a.undos, b.undos),
    retries: Math.max(a.retries, b.retries),
    win: wins.sort((x, y) => x.at - y.at)[0],
  };
}

/** @param {Game} game @returns {boolean} Whether it will outlive the page. */
export function saveGame(game) {
  const stored = loadGame(game.id);
  return write(keyOf(game.id), JSON.stringify(stored ? merge(stored, game) : game));
}

/** Every game, and apart from them the values that could not be read. */
export function readLog() {
  /** @type {Map<string, Game>} */
  const games = new Map();
  /** @type {Record<string, string | null>} */
  const unread = {};
  for (const key of keys("game:")) {
    const game = parse(read(key));
    if (game) games.set(game.id, merge(games.get(game.id) ?? game, game));
    else unread[key] = read(key);
  }
  return { games: [...games.values()], unread };
}

/** @param {string} date @param {string} name */
export function dailyId(date, name) {
  return `day/${date}/${name}`;
}

/** @param {string} id @returns {{date?: string, name: string}} */
export function readId(id) {
  const [kind, middle, name] = id.split("/");
  return kind === "day" ? { date: middle, name } : { name: kind };
}

/** @param {Help} help */
export function unaided({ hints, undos, retries }) {
  return hints + undos + retries === 0;
}
