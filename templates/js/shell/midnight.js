import { today } from "./dates.js";
import { button, byId, el, link } from "./dom.js";
import { say, sayParts } from "./words.js";

/** A line that counts down to the next local midnight, for as long as it is on the page. */
export function createCountdown() {
  const clock = el("b", { role: "timer" });
  const tick = () => {
    const now = new Date();
    const left = Math.floor(
      (new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 1000,
    );
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    clock.textContent = parts.map((part) => String(part).padStart(2, "0")).join(":");
    setTimeout(() => clock.isConnected && tick(), 1000);
  };
  tick();
  return el("p", { class: "countdown" }, ...sayParts("midnight.countdown", { clock }));
}

/** Offers the new day once it comes, and leaves the game on the page alone. @param {string} href */
export function offerNewDay(href) {
  const openedOn = today();
  const timer = setInterval(() => {
    if (today() <= openedOn) return;
    clearInterval(timer);
    const dismiss = button("✕", () => offer.remove(), { "aria-label": say("midnight.dismiss") });
    const offer = el("p", { class: "new-day", role: "alert" }, link(say("midnight.new-day"), href, ""), dismiss);
    byId("main").prepend(offer);
  }, 1000);
}
