// A browser may delete a site's storage. The page asks it not to, and says what to do where it will all the same.

import { NAME, say } from "./page.js";

const WARNED_KEY = `${NAME}.warned`;
/** Only Safari has this. It is true in an app on the Home Screen, whose storage is apart from Safari's and is spared. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

let hasAsked = false;

/** Call it on a visit that finds no save. */
export function explainEmptyStart() {
  if (standalone) say("Safari's save is not shared with this app. To bring it, Export there and Import here.");
}

/** Some browsers put the question to the user, so call this only once there is work to keep. */
export async function request() {
  if (hasAsked) return;
  hasAsked = true;
  const isLasting = await navigator.storage?.persist?.();
  if (isLasting || standalone !== false || localStorage.getItem(WARNED_KEY)) return;
  say(
    "Safari erases your save after a week with no visit. To keep it, Export it from the menu, " +
      "add this page to the Home Screen, and Import it there.",
  );
  localStorage.setItem(WARNED_KEY, "yes");
}
