// Opens and closes the menu of a narrow screen. The style sheet follows aria-expanded.
const toggle = document.getElementById("menu-button");
const menu = document.getElementById("menu");

const isOpen = () => toggle?.getAttribute("aria-expanded") === "true";
const show = (/** @type {boolean} */ open) => toggle?.setAttribute("aria-expanded", String(open));

/** @param {Event} event */
function closeFromOutside({ target }) {
  if (target instanceof Node && target !== toggle && !menu?.contains(target)) show(false);
}

toggle?.addEventListener("click", () => show(!isOpen()));
// Not "click", which iOS does not send for a tap on plain text.
document.addEventListener("pointerdown", closeFromOutside);
document.addEventListener("focusin", closeFromOutside);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  show(false);
  toggle?.focus();
});
addEventListener("pagehide", () => show(false));
