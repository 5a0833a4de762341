import { h } from "../lib/dom.js";

const DOUBLE_TAP_MS = 350;
const REACTION_MS = 600;
const PULL_PX = 8;
let lastTap = null;

document.addEventListener(
  "click",
  // A click made with the keyboard has no position.
  (event) => (lastTap = event.detail ? { x: `${event.clientX}px`, y: `${event.clientY}px` } : null),
  { capture: true },
);

function cover(props, milliseconds) {
  const shield = h("div", { ...props, "aria-hidden": true });
  document.body.append(shield);
  setTimeout(() => shield.remove(), milliseconds);
}

// The keypad has moved on to the next player by the time the second half of a double tap lands,
// so that spot, and only that spot, is covered for a moment.
export function ignoreSecondTap() {
  if (lastTap) cover({ class: "tap-shield", vars: lastTap }, DOUBLE_TAP_MS);
}

// A question that appears by itself must not be answered by a tap that was meant for the keypad.
export const ignoreTapsUnderWay = () => cover({ class: "tap-shield whole" }, REACTION_MS);

// Pulling down reloads the page, which fails offline. Safari 15 ignores `overscroll-behavior`.
let touchedAt = 0;
document.addEventListener("touchstart", ({ touches }) => (touchedAt = touches[0].clientY));
document.addEventListener(
  "touchmove",
  (event) => {
    const isPull = event.touches.length === 1 && event.touches[0].clientY - touchedAt > PULL_PX;
    const scrolls = event.composedPath().some((element) => element.scrollTop > 0);
    if (isPull && !scrolls && event.cancelable && visualViewport.scale === 1) event.preventDefault();
  },
  { passive: false },
);
