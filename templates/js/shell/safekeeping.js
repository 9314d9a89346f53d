// Browsers may delete a site's storage unasked. This asks them not to, and leads the player to where it lasts.
import { readResults } from "../practice/log.js";
import { readCode, writeCode } from "./code.js";
import { button, el, fill, link, notice, set, siteUrl } from "./dom.js";
import { readLog, saves, watchLog } from "./history.js";
import { remember, setting } from "./store.js";
import { addHistory, allSound } from "./transfer.js";
import { say, sayError } from "./words.js";

/** @import { Child } from "./dom.js" */

/** The player is not troubled until there is something to lose. */
const STREAK_AT_STAKE = 2;

/** Only Safari has this. It is true in a Home Screen app, whose storage is its own. @type {boolean | undefined} */
const standalone = /** @type {any} */ (navigator).standalone;

/** @type {{prompt(): Promise<unknown>} | undefined} Chrome's way to install the site. Its app shares this storage. */
let installer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer = /** @type {any} */ (event);
});

/** @returns {Promise<boolean>} Whether the browser has promised to keep the storage. */
export async function askToKeep() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Whether this page is framed by another site's, and so has storage apart from the site's own. */
function isGuest() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** A link to the site itself, which always carries the games as they now are. */
function linkWithGames() {
  const way = link(say("progress.carry"), siteUrl(""), "");
  let latest = 0;
  const renew = async () => {
    const mine = ++latest;
    const { games } = readLog();
    const code = games.length && (await writeCode(games));
    if (code && mine === latest) way.href = `${siteUrl("stats/")}#${code}`;
  };
  saves.addEventListener("save", renew);
  watchLog(renew);
  renew();
  return way;
}

/** @param {Child[]} children */
const actions = (...children) => el("p", { class: "actions" }, ...children);

/** In Safari the games travel by the clipboard, and the app asks for them when it opens. @param {HTMLElement} dismiss */
async function safariSteps(dismiss) {
  // Safari lets a page copy only in the very moment of a tap, so the code is made first.
  const code = await writeCode(readLog().games, await readResults());
  const steps = el("p", { role: "status" });
  const backUp = link(say("keep.move"), siteUrl("stats/#move"), "");
  const copy = async () => {
    await navigator.clipboard.writeText(code).then(
      () => fill(steps, say(navigator.maxTouchPoints ? "progress.steps-phone" : "progress.steps-mac")),
      () => fill(steps, say("progress.not-copied"), " ", backUp),
    );
    steps.scrollIntoView({ block: "nearest" });
  };
  return [el("p", { class: "help" }, say("keep.warning")), actions(button(say("progress.add"), copy), dismiss), steps];
}

/** Offers the Home Screen, the first time that there is a streak to keep and a way to add it. @param {number} streak */
export function homeScreenOffer(streak) {
  if (streak < STREAK_AT_STAKE) return;
  askToKeep();
  const isPossible = isGuest() || installer || (standalone === false && isSecureContext);
  if (!isPossible || setting("home-screen")) return;
  remember("home-screen", "offered");
  const host = el("div", { class: "safekeeping" });
  const dismiss = button(say("keep.dismiss"), () => host.remove());
  if (isGuest()) return fill(host, el("p", {}, say("progress.guest"), " ", linkWithGames()), actions(dismiss));
  fill(host, el("p", {}, say("progress.offer")));
  const install = () => {
    installer?.prompt();
    host.remove();
  };
  if (installer) host.append(actions(button(say("progress.add"), install), dismiss));
  else safariSteps(dismiss).then((parts) => host.append(...parts));
  return host;
}

/** Asks a new Home Screen app's player for the games that Safari copied. */
function askForGames() {
  const told = el("p", {}, say("progress.arrived"));
  const done = () => remember("games-brought", "yes");
  const paste = async () => {
    try {
      const text = await navigator.clipboard.readText().catch(() => "");
      await addHistory(allSound(await readCode(text)));
      done();
      location.reload();
    } catch (error) {
      fill(told, sayError(error), " ", say("progress.not-pasted"), " ", link(say("keep.move"), siteUrl("stats/"), ""));
    }
  };
  const decline = () => {
    done();
    host.remove();
  };
  const host = notice(told, actions(button(say("progress.paste"), paste), button(say("progress.no-games"), decline)));
  return host;
}

/** @type {HTMLElement | undefined} */
let shown;

/** What a player must know of this page's storage before they play, if anything. */
export function storageNotice() {
  if (isGuest() && navigator.vendor.startsWith("Apple"))
    shown ??= notice(el("p", {}, say("progress.guest-safari"), " ", linkWithGames()));
  else if (standalone && !setting("games-brought")) {
    // An app that has games of its own has been in use for a while.
    if (!shown && readLog().games.some((game) => game.win)) return;
    shown ??= askForGames();
  } else return;
  return set(shown, { class: "notice reminder" });
}
