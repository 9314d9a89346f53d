// Export and import of the log of games.
import { isGame, loadGame, readLog, saveGame, VERSION } from "./history.js";
import { Refusal, say } from "./words.js";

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
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal("import.too-big", { megabytes: MAX_MEGABYTES });
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("import.not-json");
  }
}

/**
 * Adds an exported file to the log. It checks the whole file before it changes anything.
 * @param {Blob} file
 * @returns {Promise<string>} What it did, in words.
 */
export async function importFile(file) {
  const data = await readJson(file);
  if (data?.format === FORMAT && data.version > VERSION) throw new Refusal("import.newer");
  if (data?.format !== FORMAT || !Array.isArray(data.games)) throw new Refusal("import.not-history");
  /** @type {unknown[]} */
  const entries = data.games;
  if (!entries.every(isGame))
    throw new Refusal("import.damaged", { number: entries.findIndex((game) => !isGame(game)) + 1 });
  const added = entries.filter((game) => !loadGame(game.id)).length;
  const unsaved = entries.filter((game) => !saveGame(game)).length;
  if (unsaved) throw new Refusal("import.not-stored", { count: unsaved });
  return say("import.done", { count: entries.length, added });
}
