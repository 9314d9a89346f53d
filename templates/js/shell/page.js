// What every page does as it loads.
import "./menu.js";
import { isIn, today } from "./dates.js";
import { solutionLabel } from "./embargo.js";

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

// The styles leave room for a publisher's header, whose height they cannot know.
const header = document.querySelector(".own-header");
if (header) {
  const measure = () => root.style.setProperty("--own-header", `${header.clientHeight}px`);
  measure();
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(header);
}

// Pages are built ahead of their day, so the reader's own date decides what they show.
const isToCome = (/** @type {Element} */ node, /** @type {string} */ name) => (node.getAttribute(name) ?? "") > today();
for (const node of document.querySelectorAll("[data-from]")) if (isToCome(node, "data-from")) node.remove();
for (const node of document.querySelectorAll("[data-until]"))
  node.toggleAttribute("hidden", !isToCome(node, "data-until"));
for (const link of document.querySelectorAll("[data-during]")) {
  const seasons = (link.getAttribute("data-during") ?? "").split(" ").map((season) => season.split("/"));
  link.toggleAttribute("hidden", !seasons.some(([first, last]) => isIn(today(), { first, last })));
}
for (const link of document.querySelectorAll("[data-opens]"))
  link.textContent = solutionLabel(link.textContent ?? "", link.getAttribute("data-opens") ?? "");
