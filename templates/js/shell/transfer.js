// Export and import of the log of games.
import { isGame, loadGame, readLog, saveGame, VERSION } from "./history.js";
import { count } from "./text.js";

const FORMAT = "threebythree-history";
const MAX_MEGABYTES = 20;

export function exportText() {
  const { games, unread } = readLog();
  return JSON.stringify({ format: FORMAT, version: VERSION, games, unread }, null, 1);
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
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`That file is over the limit of ${MAX_MEGABYTES} MB`);
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("That file is not an exported history: it is not whole JSON");
  }
}

/**
 * Adds an exported file to the log. It checks the whole file before it changes anything.
 * @param {Blob} file
 * @returns {Promise<string>} What it did, in words.
 */
export async function importFile(file) {
  const data = await readJson(file);
  if (data?.format === FORMAT && data.version > VERSION) {
    throw new Error("That file comes from a newer version of this site. Reload the page and try again");
  }
  if (data?.format !== FORMAT || !Array.isArray(data.games)) throw new Error("That file is not an exported history");
  /** @type {unknown[]} */
  const entries = data.games;
  if (!entries.every(isGame)) {
    throw new Error(
      `Game ${entries.findIndex((game) => !isGame(game)) + 1} in that file is damaged, so nothing was imported`,
    );
  }
  const added = entries.filter((game) => !loadGame(game.id)).length;
  const unsaved = entries.filter((game) => !saveGame(game)).length;
  if (unsaved) throw new Error(`This browser would not store ${count(unsaved, "game")}. Keep the file`);
  return `Read ${count(entries.length, "game")}, ${added} of them new.`;
}
