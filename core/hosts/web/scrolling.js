// A wheel and a swipe, which press the core's scrolling buttons.

import * as core from "./core.js";
import { TAP, point } from "./input.js";
import { buttonsFor } from "./items.js";
import { find } from "./page.js";

/** A press scrolls by nearly a pane, so a wheel must turn or a finger move about this far for each press. */
const [WHEEL_PIXELS, SWIPE_PIXELS] = [100, 40];
/** A touchpad goes on sending turns after the fingers have left it. */
const WHEEL_REST_MS = 250;

export function listen() {
  const screen = find("main");
  let turned = 0;
  let restsUntil = 0;
  let touchedY = 0;
  screen.addEventListener(
    "wheel",
    ({ deltaY, clientX, ctrlKey, timeStamp }) => {
      turned = ctrlKey || timeStamp < restsUntil ? 0 : turned + deltaY;
      if (Math.abs(turned) < WHEEL_PIXELS) return;
      scroll(turned, clientX);
      turned = 0;
      restsUntil = timeStamp + WHEEL_REST_MS;
    },
    { passive: true },
  );
  screen.addEventListener("touchstart", ({ touches }) => (touchedY = touches[0].clientY), { passive: true });
  screen.addEventListener("touchend", ({ changedTouches: [{ clientX, clientY }] }) => {
    // A finger on a page that is pinched larger moves the page.
    if (Math.abs(touchedY - clientY) >= SWIPE_PIXELS && visualViewport?.scale === 1)
      scroll(touchedY - clientY, clientX);
  });
}

/** Of two panes side by side, the one under the pointer scrolls. @type {(downwards: number, x: number) => void} */
function scroll(downwards, x) {
  const left = (/** @type {Element} */ button) => button.getBoundingClientRect().left;
  const buttons = buttonsFor(downwards > 0 ? core.SCROLL_DOWN : core.SCROLL_UP).sort((a, b) => left(a) - left(b));
  const button = x > find("main").offsetWidth / 2 ? buttons.at(-1) : buttons[0];
  if (button) point(button, TAP);
}
