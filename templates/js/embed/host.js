// embed.js, which runs on another site's page and puts a frame where its script tag stands.
import { SOURCE } from "./protocol.js";

/** @import { Surroundings } from "./protocol.js" */

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const options = script.dataset;
const isTeaser = options.teaser !== undefined;
const frame = document.createElement("iframe");

/** Taken once, since a phone's changes as the page scrolls. */
const screen = innerHeight;

/** From this height up, no style sheet lays a game out by the height of its frame. */
const LEAST_GAME_HEIGHT = 640;

/** What the tag asks for or, if the reader followed a shared link, the friend's puzzle and result. */
function puzzleAsked() {
  const query = new URLSearchParams(location.search);
  const [date, beat] = [query.get("puzzle") ?? "", query.get("beat")];
  if (isTeaser || !beat || !/^\d{4}-\d\d-\d\d$/.test(date) || (options.date && options.date !== date))
    return { date: options.date, series: options.series };
  return { date, series: beat.replace(/-(won|lost)(-\w+){5}$/, ""), beat };
}

/** A page is dark if its text is light. A canvas reads a colour in any notation. @returns {Surroundings["theme"]} */
function theme() {
  if (options.theme === "light" || options.theme === "dark") return options.theme;
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = getComputedStyle(frame.parentElement ?? script.parentElement ?? document.body).color;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
}

/** The canonical address comes first, since the one that a reader came by may identify them. */
function address() {
  const canonical = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=canonical]"));
  return canonical?.href || location.href;
}

/** @returns {Surroundings} */
function describePage() {
  const link = options.teaser ? new URL(options.teaser, document.baseURI).href : undefined;
  return { source: SOURCE, origin: location.origin, address: address(), theme: theme(), screen, link };
}

function embed() {
  const url = new URL(isTeaser ? "embed/teaser/" : "embed/", script.src);
  for (const [key, value] of Object.entries(puzzleAsked())) if (value) url.searchParams.set(key, value);
  const tell = () => frame.contentWindow?.postMessage(describePage(), url.origin);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== url.origin || data?.source !== SOURCE) return;
    if (data.type === "height") {
      frame.style.height = `${data.height}px`;
      tell();
    } else frame.dispatchEvent(new CustomEvent(SOURCE, { detail: data, bubbles: true }));
  });

  const name = JSON.stringify(describePage());
  Object.assign(frame, { name, title: decodeURIComponent(SITE_TITLE), className: SOURCE, src: url.href });
  frame.setAttribute("allow", "clipboard-write; web-share");
  frame.style.cssText = `display: block; width: 100%; max-width: 480px; margin: 0 auto; border: 0; border-radius: 12px;
    min-height: ${isTeaser ? 0 : LEAST_GAME_HEIGHT}px`;
  // The frame inherits the text's colour, so a transition reports a change of theme, however the page makes it.
  frame.style.setProperty("transition", "color 1ms", "important");
  frame.addEventListener("transitionend", tell);
  if (document.body.contains(script)) script.after(frame);
  else document.body.append(frame);
}

if (document.body) embed();
else document.addEventListener("DOMContentLoaded", embed);
