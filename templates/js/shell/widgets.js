// Brings a page's replays and exercises to life, but only when the reader asks,
// since each needs a WASM module.
import { Attempt } from "./attempt.js";
import { button, fill, notice } from "./dom.js";
import { say, sayError } from "./words.js";

// A win after reading the solution is not an unaided one.
for (const spoiler of document.querySelectorAll("details[data-puzzle]")) {
  const note = () => new Attempt(spoiler.getAttribute("data-puzzle") ?? "").sawSolution();
  if (spoiler.hasAttribute("open")) note();
  else spoiler.addEventListener("toggle", note, { once: true });
}

/** @param {Record<string, {label: string, load: () => Promise<{mount: (host: HTMLElement) => Promise<void>}>}>} widgets One kind's, by name. */
export function offerWidgets(widgets) {
  for (const host of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"))) {
    const { label, load } = widgets[host.dataset.widget ?? ""] ?? {};
    if (!label || !load) continue;
    const spoiler = host.closest("details");
    const start = async () => {
      try {
        await (await load()).mount(host);
        if (!spoiler)
          (
            host.querySelector(/** @type {"button"} */ ("[data-step=forward]")) ?? host.querySelector("button")
          )?.focus();
      } catch (error) {
        host.append(notice(sayError(error)));
      }
    };
    if (!spoiler) host.append(button(label, start, { class: "primary" }));
    else if (spoiler.open) start();
    else spoiler.addEventListener("toggle", start, { once: true });
  }
}

/**
 * Has the device work out each solution that the page lacks, when its spoiler is opened.
 * After a failure, opening it again tries again.
 * @param {string} widget
 * @param {() => Promise<{workOut: (host: HTMLElement) => Promise<import("./dom.js").Child[]>}>} load
 */
export function offerSolutions(widget, load) {
  for (const host of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-widget=${widget}]`))) {
    const spoiler = /** @type {HTMLDetailsElement} */ (host.closest("details"));
    let started = false;
    const start = async () => {
      if (started || !spoiler.open) return;
      started = true;
      fill(host, notice(say("solution.working")));
      try {
        const solution = await (await load()).workOut(host);
        new Attempt(host.dataset.solves ?? "").sawSolution();
        fill(host, ...solution);
      } catch (error) {
        started = false;
        fill(host, notice(sayError(error)));
      }
    };
    fill(host);
    spoiler.addEventListener("toggle", start);
    start();
  }
}
