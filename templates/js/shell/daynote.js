import { titleOf } from "./daybar.js";
import { el, siteUrl } from "./dom.js";
import { say } from "./words.js";

/** The editor's note on a day, if it has one. @param {import("./day.js").Day} day */
export function noteOn({ note, page }) {
  if (!note) return;
  const parsed = document.createElement("template");
  parsed.innerHTML = note; // the generator's own rendering of Markdown
  // Its links start from the day's page, which may not be this one.
  for (const name of ["href", "src"]) {
    for (const node of parsed.content.querySelectorAll(`[${name}^="."]`))
      node.setAttribute(name, new URL(node.getAttribute(name) ?? "", siteUrl(page)).href);
  }
  const box = el("aside", { class: "notice day-note", "aria-label": say("daily.note") });
  box.append(parsed.content);
  return box;
}

/** A line for each part of a day that no build has published yet. @param {import("./day.js").Day} day */
export function awaitedOn({ note_waits, waiting = [] }) {
  const lines = waiting.map((puzzle) => say("day.waits", { series: titleOf(puzzle) }));
  if (note_waits) lines.push(say("day.note-waits"));
  return lines.map((line) => el("p", {}, line));
}
