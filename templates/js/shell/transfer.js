// Export and import of the logs of games and of practice.
import { addResults, readResults } from "../practice/log.js";
import { forExport, fromExport } from "../practice/results.js";
import { VERSION } from "./game.js";
import { loadGame, readLog, saveGame } from "./history.js";
import { merge } from "./merge.js";
import { checked, fromVersionOne, fromVersionTwo } from "./versions.js";
import { Refusal, say } from "./words.js";

/** @import { Result } from "../practice/results.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{games: Game[], results: Result[]}} History */

const FORMAT = "threebythree-history";
const MAX_MEGABYTES = 50;

export async function exportText() {
  const practice = forExport(await readResults());
  const { games, unread } = readLog();
  return JSON.stringify({ format: FORMAT, version: VERSION, games, unread, practice });
}

/**
 * FileReader follows a byte order mark, where Blob.text reads only UTF-8.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {Blob} file */
async function readJson(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal("import.too-big", { megabytes: MAX_MEGABYTES });
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("import.not-json");
  }
}

/** @param {{games: (Game | undefined)[], results: Result[]}} history @returns {History} */
export function allSound({ games, results }) {
  if (games.every((game) => game !== undefined)) return { games, results };
  throw new Refusal("import.damaged", { number: games.indexOf(undefined) + 1 });
}

/** The history in an exported file, of any version up to this one. @param {Blob} file */
export async function readFile(file) {
  const data = await readJson(file);
  if (data?.format === FORMAT && data.version > VERSION) throw new Refusal("import.newer");
  if (data?.format !== FORMAT || !Array.isArray(data.games)) throw new Refusal("import.not-history");
  const read = data.version === 2 ? fromVersionTwo : fromVersionOne;
  const games = data.games.map(data.version === VERSION ? checked : read);
  return allSound({ games, results: fromExport(data.practice) });
}

/** @param {Game[]} games @param {boolean} more Whether practice comes with them. @returns {string} What changed. */
function addGames(games, more) {
  let added = 0;
  let changed = 0;
  let unsaved = 0;
  for (const game of games) {
    const here = loadGame(game.id);
    if (!here) added++;
    else if (JSON.stringify(merge(here, game)) !== JSON.stringify(here)) changed++;
    if (!saveGame(game)) unsaved++;
  }
  if (unsaved) throw new Refusal("import.not-stored", { count: unsaved });
  const read = say("import.done", { count: games.length, added });
  if (changed) return say("import.changed", { read, count: changed });
  return added || more ? read : say("import.unchanged", { read });
}

/** Adds a history to this browser's. @param {History} history @returns {Promise<string>} What changed, in words. */
export async function addHistory({ games, results }) {
  if (!results.length) return addGames(games, false);
  const ofGames = games.length ? addGames(games, true) : "";
  const { added, saved } = await addResults(results);
  const ofPractice = say(saved ? "practice.import.done" : "practice.import.not-stored", {
    count: results.length,
    added,
  });
  return `${ofGames} ${ofPractice}`.trim();
}
