// The statistics page's ways to take the log elsewhere, and to bring one in.
import { readResults } from "../practice/log.js";
import { readCode, writeCode } from "./code.js";
import { today } from "./dates.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, byId, el, fill, siteUrl } from "./dom.js";
import { readLog } from "./history.js";
import { askToKeep } from "./safekeeping.js";
import { addHistory, allSound, exportText, readFile } from "./transfer.js";
import { say, sayError } from "./words.js";

/** @import { History } from "./transfer.js" */

/** Browsers and mail programs cut longer links off. */
const MAX_LINK_CHARACTERS = 60_000;

/** @param {boolean} asLink */
async function offerCode(asLink) {
  const host = byId("transfer-out");
  const { games } = readLog();
  const results = await readResults();
  if (!games.length && !results.length) return fill(host, say("move.nothing"));
  const code = await writeCode(games, results);
  if (asLink && code.length > MAX_LINK_CHARACTERS)
    return fill(host, say("move.too-long", { characters: MAX_LINK_CHARACTERS }));
  const text = el("textarea", { readonly: true, rows: 3, "aria-label": say("move.text") });
  text.value = asLink ? `${siteUrl("stats/")}#${code}` : code;
  const told = el("span");
  // Safari lets a page copy only in the very moment of a tap, so this has a button of its own.
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      fill(told, say("share.copied"));
    } catch {
      text.select();
      fill(told, say("share.selected"));
    }
  };
  const help = say(asLink ? "move.link-help" : "move.code-help");
  const actions = el("p", { class: "actions" }, button(say("move.copy"), copy, { class: "primary" }), told);
  return fill(host, el("p", {}, help), el("p", { class: "form" }, text), actions);
}

/** @param {() => void} onImport */
export function offerMoving(onImport) {
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  const pasted = /** @type {HTMLTextAreaElement} */ (byId("code"));

  /** @param {() => Promise<string>} job */
  async function report(job) {
    const status = fill(byId("transfer-status"));
    fill(status, await job().catch(sayError)).scrollIntoView({ block: "nearest" });
  }

  /** @param {History} brought */
  async function add(brought) {
    askToKeep();
    try {
      return await addHistory(brought);
    } finally {
      onImport();
    }
  }

  /** Anyone can send a link, and an import cannot be taken back. @param {string} text */
  async function askFirst(text) {
    const brought = allSound(await readCode(text));
    const accept = () => {
      closeDialog();
      report(() => add(brought));
    };
    const answers = [
      button(say("move.accept"), accept, { class: "primary" }),
      button(say("move.decline"), closeDialog),
    ];
    const [count, practised] = [brought.games.length, brought.results.length];
    const results = say("practice.import.results", { count: practised });
    const question = say(practised ? "practice.import.question" : "move.question", { count, results });
    openDialog(question, el("p", {}, say("move.caution")), el("p", { class: "actions" }, ...answers));
    return "";
  }

  function readLink() {
    const { hash } = location;
    if (!hash.startsWith("#TBT")) return;
    history.replaceState(null, "", location.pathname);
    report(() => askFirst(hash));
  }

  byId("export").addEventListener("click", async () => {
    const href = URL.createObjectURL(new Blob([await exportText()], { type: "application/json" }));
    el("a", { href, download: `threebythree-history-${today()}.json` }).click();
  });
  byId("make-link").addEventListener("click", () => offerCode(true));
  byId("make-code").addEventListener("click", () => offerCode(false));
  byId("read-code").addEventListener("click", () => report(() => askFirst(pasted.value)));
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await report(async () => add(await readFile(file)));
    picker.value = "";
  });
  addEventListener("hashchange", readLink);
  readLink();
}
