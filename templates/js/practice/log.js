// The log of practice, which only grows. It is in IndexedDB, so that it takes no room from the games in localStorage.
// What the browser refuses to hold is kept in memory, so that practice goes on.
import { today } from "../shell/dates.js";
import { siteRoot } from "../shell/dom.js";
import { VERSION } from "./results.js";

/** @import { Result } from "./results.js" */

const DATABASE = `threebythree:${siteRoot.pathname}:practice`;
const STORE = "results";

/** @type {Result[]} */
let stored = [];
/** @type {Result[]} */
let unsaved = [];

/** @param {Result} result */
const keyOf = ({ at, id }) => `${at} ${id}`;

/** Each once, in an order that is the same on every device. @param {Result[]} results */
function inOrder(results) {
  const distinct = new Map(results.map((result) => [keyOf(result), result]));
  return [...distinct.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/**
 * Runs one transaction. The connection is closed after it, so that it never holds up another tab.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: ["at", "id"] });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    const transaction = database.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** Every result, oldest first. It never fails. @returns {Promise<Result[]>} */
export async function readResults() {
  try {
    if ((await transact("readonly", (store) => store.count())) !== stored.length)
      stored = await transact("readonly", (store) => store.getAll());
  } catch {
    // Storage is blocked, so memory is all there is.
  }
  return unsaved.length ? inOrder([...stored, ...unsaved]) : stored;
}

/**
 * Adds the results that the log lacks.
 * @param {Result[]} results
 * @returns {Promise<{added: number, saved: boolean}>} `saved` says whether they will outlive the page.
 */
export async function addResults(results) {
  const known = new Set((await readResults()).map(keyOf));
  const fresh = inOrder(results.filter((result) => !known.has(keyOf(result))));
  const due = [...unsaved, ...fresh];
  unsaved = due;
  if (!due.length) return { added: 0, saved: true };
  try {
    await transact("readwrite", (store) => due.map((result) => store.put(result))[0]);
  } catch {
    return { added: fresh.length, saved: false };
  }
  const written = new Set(due);
  stored = inOrder([...stored, ...due]);
  unsaved = unsaved.filter((result) => !written.has(result));
  return { added: fresh.length, saved: true };
}

/** A result of this moment. @param {Pick<Result, "kind" | "id" | "outcome"> & Partial<Result>} known @returns {Result} */
export function newResult(known) {
  return { at: Date.now(), day: today(), rating: 0, themes: [], chosen: false, ...known };
}
