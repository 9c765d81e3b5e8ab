// The address, which names the game on the screen.

import * as core from "./core.js";
import { NAME, say } from "./page.js";

const MOST_SEED = 2n ** 64n - 1n;

const query = new URLSearchParams(location.search);
// A link in a message may have picked up the punctuation after it.
const code = query.get("code")?.replace(/[.,)!]$/, "");
const seedText = query.get("seed");
export const seed =
  /^\d+$/.test(seedText ?? "") && BigInt(`${seedText}`) <= MOST_SEED ? BigInt(`${seedText}`) : undefined;

/** An app with one program has no menu. */
export let hasMenu = false;
/** Whether the page has asked for the menu's entry in the history, and has yet to get there. */
let isGoingBack = false;

/** Call it before the save is loaded. @param {(input: () => void) => void} step */
export function listen(step) {
  hasMenu = core.ask("standing") === core.AT_MENU;
  addEventListener("popstate", ({ state }) => {
    // The user may have opened a program since the page asked to go back.
    const isOwnDoing = isGoingBack;
    isGoingBack = false;
    if (state !== null) step(() => isOwnDoing || goTo(state));
  });
}

/** Shows what the link asks for. With no save, the core has been started with its seed. @param {boolean} hasSave */
export function open(hasSave) {
  // This page wrote the address, so this is a reload and the save is newer than the link.
  // Another tab may have saved a different screen.
  if (hasSave && history.state !== null) return goTo(history.state);
  const showing = core.ask("standing");
  const isInGame = core.read("code") !== "";
  if (code) {
    const isKnown = play(code);
    if (isKnown) return;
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

/** The history has one entry for the menu, and after it at most one for a program. So Back leaves the menu at once. */
export function updateAddress() {
  const link = linkTo(core.read("code"));
  const screen = core.ask("standing");
  const wasAtMenu = (history.state ?? core.AT_MENU) === core.AT_MENU;
  if (isGoingBack) return;
  if (hasMenu && wasAtMenu && screen !== core.AT_MENU) {
    history.replaceState(core.AT_MENU, "", linkTo(""));
    history.pushState(screen, "", link);
  } else if (hasMenu && !wasAtMenu && screen === core.AT_MENU) {
    isGoingBack = true;
    history.back();
  } else if (link !== location.href || screen !== history.state) {
    history.replaceState(screen, "", link);
  }
}
