// Marks on the guides' path what the reader has read and practised.
import "../shell/page.js";
import { practisedThemes } from "../practice/done.js";
import { byId, el, fill, link, set } from "../shell/dom.js";
import { hasRead } from "../shell/reading.js";
import { watch } from "../shell/store.js";
import { say } from "../shell/words.js";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLElement} guide */
const isRead = (guide) => hasRead(guide.dataset.guide ?? "");

/** @param {HTMLElement} node @param {string} text What has been done, or "" for nothing. */
function mark(node, text) {
  set(node, { "data-done": text !== "" });
  fill(/** @type {HTMLElement} */ (node.querySelector(".done")), text);
}

/** Counts what has been done on the path, and leads to the first guide that has not been read. */
function showProgress() {
  const steps = all(".path > li");
  if (steps.length === 0) return;
  const themes = all(".path [data-practice]");
  const [read, practised] = [steps, themes].map((nodes) => nodes.filter((node) => "done" in node.dataset).length);
  const counts = [say("guides.progress.read", { done: read, total: steps.length })];
  if (themes.length > 0) counts.push(say("guides.progress.practised", { done: practised, total: themes.length }));
  const next = steps.find((step) => !isRead(step))?.querySelector("a");
  const label = say(read > 0 ? "guides.continue" : "guides.start", { title: next?.textContent ?? "" });
  const lines = counts.map((count) => el("p", {}, count));
  fill(byId("path-progress"), ...lines, next && link(label, next.href, "button primary"));
}

async function show() {
  const practised = await practisedThemes();
  for (const guide of all("[data-guide]")) mark(guide, isRead(guide) ? say("guides.read") : "");
  for (const run of all("[data-practice]")) {
    const { tried = 0, solved = 0 } = practised.get(run.dataset.practice ?? "") ?? {};
    mark(run, tried > 0 ? say("guides.solved", { solved, tried }) : "");
  }
  showProgress();
}

show();
watch(() => true, show);
