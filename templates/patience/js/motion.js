const MOVE = { duration: 170, easing: "cubic-bezier(.2,.8,.3,1)" };

/** @param {HTMLElement} table */
function cardsOn(table) {
  const cards = /** @type {NodeListOf<SVGElement>} */ (table.querySelectorAll(".square .card, .face-up .card"));
  return new Map([...cards].map((node) => [node.dataset.card, { node, box: node.getBoundingClientRect() }]));
}

/**
 * Redraws a table so that cards glide to their new places and cleared cards
 * lift away. The page is right at once; the motion only decorates it.
 * @param {HTMLElement} table
 * @param {() => void} redraw
 */
export function withMotion(table, redraw) {
  if (!table.isConnected || matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const before = cardsOn(table);
  const onGrid = [...before.values()].filter(({ node }) => node.closest(".square"));
  redraw();
  const after = cardsOn(table);
  for (const [code, { node, box }] of after) {
    const old = before.get(code);
    if (!old) node.animate({ transform: ["scaleX(0)", "none"] }, MOVE);
    else if (old.node !== node) {
      const from = `translate(${old.box.x - box.x}px, ${old.box.y - box.y}px)`;
      node.animate({ transform: [from, "none"], zIndex: [3, 3] }, MOVE);
    }
  }
  const origin = table.getBoundingClientRect();
  for (const { node, box } of onGrid.filter(({ node }) => !after.has(node.dataset.card))) {
    node.classList.add("leaving");
    Object.assign(node.style, { left: `${box.x - origin.x}px`, top: `${box.y - origin.y}px` });
    table.append(node);
    const lift = node.animate({ transform: ["none", "translateY(-18px) scale(1.08)"], opacity: [1, 0] }, 260);
    lift.onfinish = () => node.remove();
  }
}
