// What every page does as it loads.
import "./menu.js";
import { today } from "./dates.js";
import { notice } from "./dom.js";
import { say, sayDate } from "./words.js";

const root = document.documentElement;

document.getElementById("theme")?.addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  try {
    localStorage.setItem("threebythree:theme", root.dataset.theme);
  } catch {
    // The choice then lasts for this page only.
  }
});

// Pages are built ahead of their day, and keep their spoilers until it comes.
for (const node of document.querySelectorAll("[data-from]")) {
  const from = node.getAttribute("data-from") ?? "";
  if (from <= today()) continue;
  if (node.matches("details")) node.replaceWith(notice(say("day.solution-opens", { date: sayDate(from) })));
  else node.remove();
}
