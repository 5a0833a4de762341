import { h } from "../lib/dom.js";

const DOUBLE_TAP_MS = 350;
let lastTap = null;

document.addEventListener(
  "click",
  // A click made with the keyboard has no position.
  (event) => (lastTap = event.detail ? { x: `${event.clientX}px`, y: `${event.clientY}px` } : null),
  { capture: true },
);

// The keypad has moved on to the next player by the time the second half of a double tap lands,
// so that spot, and only that spot, is covered for a moment.
export function ignoreSecondTap() {
  if (!lastTap) return;
  const shield = h("div", { class: "tap-shield", vars: lastTap, "aria-hidden": true });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
