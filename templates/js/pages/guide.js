// A guide counts as read once its end has been on the screen.
import "../shell/page.js";
import { markRead } from "../shell/reading.js";

const end = /** @type {HTMLElement} */ (document.querySelector(".guide-end"));

new IntersectionObserver((changes) => {
  if (changes.some((change) => change.isIntersecting)) markRead(end.dataset.guide ?? "");
}).observe(end);
