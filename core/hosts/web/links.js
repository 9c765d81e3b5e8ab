// The address, which names the game on the screen.

import * as core from "./core.js";
import { NAME, say } from "./page.js";

const MOST_SEED = 2n ** 64n - 1n;

const query = new URLSearchParams(location.search);
// A link in a message may have picked up the punctuation after it.
const [code, seedText] = [query.get("code")?.replace(/[.,)!]$/, ""), query.get("seed")];
export const seed =
  /^\d+$/.test(seedText ?? "") && BigInt(`${seedText}`) <= MOST_SEED ? BigInt(`${seedText}`) : undefined;

/** An app with one program has no menu. */
export let hasMenu = false;

/** Call it before the save is loaded. @param {(input: () => void) => void} step */
export function listen(step) {
  hasMenu = core.ask("standing") === core.AT_MENU;
  addEventListener("popstate", ({ state }) => state !== null && step(() => goTo(state)));
}

/** Shows what the link asks for. With no save, the core has been started with its seed. @param {boolean} hasSave */
export function open(hasSave) {
  // This page wrote the address, so this is a reload and the save is newer than the link.
  // Another tab may have saved a different screen.
  if (hasSave && history.state !== null) return goTo(history.state);
  const [showing, isInGame] = [core.ask("standing"), core.read("code") !== ""];
  if (code) {
    if (play(code)) return;
    goTo(showing);
    // The core can say what is wrong only with its own games' codes.
    const fault = (NAME === "labcade" && core.faultIn(code)) || "no game here has that code";
    say(`The link's code “${code.slice(0, 60)}” was not opened: ${fault}.`);
  } else if (seed !== undefined && hasSave) {
    [`rally-7-${seed}`, `key-16-${seed}`].forEach(play);
    goTo(isInGame ? showing : core.AT_MENU);
  } else if (seed === undefined && seedText !== null) {
    say(`The link's seed was not used: it must be from 0 to ${MOST_SEED}.`);
  }
}

/** @param {number} screen */
function goTo(screen) {
  if (screen === core.ask("standing")) return;
  if (screen === core.AT_MENU) core.call("open_menu");
  else core.call("open", screen);
}

/** Says whether a program knows the code. @param {string} code */
function play(code) {
  for (let program = 0; core.call("open", program) === core.OK; program++) {
    // Dealing the same game again would lose its result.
    if ([core.read("code"), fromTheStart(core.read("code"))].includes(code)) return true;
  }
  return core.give("play", code) === core.OK;
}

/** A code without its round. @param {string} code */
export const fromTheStart = (code) => code.replace(/-r\d+$/, "");

/** @param {string} code */
export const linkTo = (code) => location.origin + location.pathname + (code && `?code=${code}`);

/** Each screen gets an entry in the history, and the menu's entry always comes before a program's. */
export function updateAddress() {
  const [link, screen] = [linkTo(core.read("code")), core.ask("standing")];
  const isNewEntry = hasMenu && screen !== (history.state ?? core.AT_MENU);
  if (isNewEntry && screen !== core.AT_MENU) history.replaceState(core.AT_MENU, "", linkTo(""));
  if (isNewEntry) history.pushState(screen, "", link);
  else if (link !== location.href || screen !== history.state) history.replaceState(screen, "", link);
}
