// The log of games, described in docs/internals/formats.md. Each game has a key of its own,
// so tabs cannot erase each other's, and statistics are always derived from it.
import { merge } from "./merge.js";
import { pack, unpack } from "./packing.js";
import { forget, keys, read, watch, write } from "./store.js";
import { fromVersionOne } from "./versions.js";

/** @import { Game } from "./game.js" */

// How the keys start, in the first format and in all since. A value says which version it has.
const OLD = "game:";
const NEW = "2:";

/** @param {string} key */
const idIn = (key) => key.slice(key.indexOf(":") + 1).split("|")[0];

/** @param {string} key @returns {Game | undefined} */
function gameAt(key) {
  const text = read(key) ?? "";
  if (key.startsWith(NEW)) return text ? unpack(idIn(key), text) : undefined;
  try {
    return text ? fromVersionOne(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

/** Finds a game's place. It steps past values that cannot be read, which stay as they are. @param {string} id */
function find(id) {
  for (let n = 0; ; n++) {
    const key = n === 0 ? NEW + id : `${NEW}${id}|${n}`;
    const game = gameAt(key);
    if (game || read(key) === null) return { key, game };
  }
}

/** @param {string} id */
export const loadGame = (id) => find(id).game;

/** Tells of this page's own saves, with the event "save". */
export const saves = new EventTarget();

/** Adds to what is stored of a game. @param {Game} game @returns {boolean} Whether it will outlive the page. */
export function saveGame(game) {
  const { key, game: stored = game } = find(game.id);
  const lasts = write(key, pack(merge(stored, game)));
  saves.dispatchEvent(new Event("save"));
  return lasts;
}

// Games in the first format move to the present one as the page loads.
for (const key of keys(OLD)) {
  const [game, text] = [gameAt(key), read(key) ?? ""];
  if (!game) continue;
  // In a full store, the old value must make room for the new.
  forget(key);
  if (!saveGame(game)) write(key, text);
}

/** Every game, and apart from them the values that could not be read. */
export function readLog() {
  /** @type {Map<string, Game>} */
  const games = new Map();
  /** @type {Record<string, string | null>} */
  const unread = {};
  for (const key of keys(NEW, OLD)) {
    const game = gameAt(key);
    const other = game && games.get(game.id);
    if (game) games.set(game.id, other ? merge(other, game) : game);
    else unread[key] = read(key);
  }
  return { games: [...games.values()], unread };
}

/** Keeps a copy of a game whose moves the rules refuse, among the values that cannot be read. @param {Game} game */
export function setAside(game) {
  write(`${NEW}${game.id}|refused-${game.updated}`, JSON.stringify({ refused: game }));
}

/**
 * @param {() => void} listener Hears when the log may have changed behind this page's back.
 * @param {{id?: string, signal?: AbortSignal}} [options] With an id, other games are ignored.
 */
export function watchLog(listener, { id, signal } = {}) {
  let due = 0;
  // An import in another tab writes thousands of keys at once.
  const soon = () => {
    clearTimeout(due);
    due = setTimeout(() => signal?.aborted || listener());
  };
  watch((key) => key.startsWith(NEW) && (!id || idIn(key) === id), soon, signal);
}
