// The log as a code to paste, or to carry in a link's fragment. docs/internals/formats.md describes it.
import { forExport, fromExport } from "../practice/results.js";
import { VERSION } from "./game.js";
import { pack, unpack } from "./packing.js";
import { Refusal } from "./words.js";

/** @import { Result } from "../practice/results.js" */
/** @import { Game } from "./game.js" */

const MAX_CHARACTERS = 8_000_000;
const MAX_EXPANDED_MEGABYTES = 20;

/** Stands in place of a game's id, before the results of practice. */
const PRACTICE = "practice";

/** @param {Game[]} games @param {Result[]} [results] */
export async function writeCode(games, results = []) {
  const entries = games.map((game) => [game.id, pack(game)]);
  const json = JSON.stringify(results.length ? [...entries, [PRACTICE, forExport(results)]] : entries);
  const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
  return `TBT${VERSION}.${data.length}.${data}`;
}

/** @param {string} data @returns {Promise<string>} */
async function expand(data) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  // Fed in small pieces, as each piece is expanded whole before its size is known.
  let fed = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      if (fed >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(fed, fed + 4096));
      fed += 4096;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_EXPANDED_MEGABYTES * 2 ** 20)
      throw new Refusal("code.expands", { megabytes: MAX_EXPANDED_MEGABYTES });
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/**
 * Finds the code in a link or a message.
 * @param {string} text
 * @returns {Promise<{games: (Game | undefined)[], results: Result[]}>} With a gap for each game that is damaged.
 */
export async function readCode(text) {
  if (text.length > MAX_CHARACTERS) throw new Refusal("code.too-long", { characters: MAX_CHARACTERS });
  // Mail and chat programs escape, wrap and quote long lines.
  const joined = text
    .replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s>\p{Cf}=-]/gu, "");
  const [, version, stated, found = ""] = joined.match(/TBT(\d+)\.(?:(\d+)\.([A-Za-z\d+/]*))?/) ?? [];
  if (!version) throw new Refusal("code.none");
  if (Number(version) > VERSION) throw new Refusal("import.newer");
  const length = Number(stated);
  if (!stated || found.length < length) throw new Refusal("code.cut-off");
  try {
    /** @type {[string, string][]} */
    const entries = JSON.parse(await expand(found.slice(0, length)));
    const games = entries.filter(([id]) => id !== PRACTICE).map(([id, packed]) => unpack(id, packed));
    return { games, results: fromExport(entries.find(([id]) => id === PRACTICE)?.[1]) };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("code.damaged");
  }
}
