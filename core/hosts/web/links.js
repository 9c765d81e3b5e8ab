// The address, which names the game on the screen.

import * as core from "./core.js";
import { KEYS } from "./input.js";
import { say } from "./page.js";

const [MENU, GAMES, TAX] = [-1, [0, 1], 4];
const WAY_BACK = "Back to my last game";
const MOST_SEED = 2n ** 64n - 1n;

const query = new URLSearchParams(location.search);
// A link in a message may have picked up the punctuation after it.
const [code, seedText] = [query.get("code")?.replace(/[.,)!]$/, ""), query.get("seed")];
export const seed =
  /^\d+$/.test(seedText ?? "") && BigInt(`${seedText}`) <= MOST_SEED ? BigInt(`${seedText}`) : undefined;

/** Shows what the link asks for. With no save, the core has been started with its seed. @param {boolean} hasSave */
export function open(hasSave) {
  // This page wrote the address, so it is a reload and the save is newer. Another tab may have left it at another screen.
  if (hasSave && history.state !== null) return goTo(history.state);
  const showing = core.ask("standing");
  if (code) {
    const fault = core.faultIn(code);
    if (fault) say(`The link's code “${code.slice(0, 60)}” was not opened: ${fault}.`);
    else play(code);
  } else if (seed !== undefined && hasSave) {
    [`rally-7-${seed}`, `key-16-${seed}`].forEach(play);
    goTo(GAMES.includes(showing) ? showing : MENU);
  } else if (seed === undefined && seedText !== null) {
    say(`The link's seed was not used: it must be from 0 to ${MOST_SEED}.`);
  }
}

/** @param {number} screen */
function goTo(screen) {
  if (screen === core.ask("standing")) return;
  // A form has no dialog of its own for Esc to close.
  core.call("open", screen === MENU ? TAX : screen);
  if (screen === MENU) core.call("input", KEYS.Escape);
}

/** @param {string} code */
function play(code) {
  for (const game of GAMES) {
    core.call("open", game);
    // Dealing it again would lose its result.
    if ([core.read("code"), fromTheStart(core.read("code"))].includes(code)) return;
  }
  core.give("play", code);
  if (core.items().some(({ words }) => words === WAY_BACK))
    say(`Your unfinished game is kept under “${WAY_BACK}”.`);
}

/** A code without its round. @param {string} code */
export const fromTheStart = (code) => code.replace(/-r\d+$/, "");

/** @param {string} code */
export const linkTo = (code) => location.origin + location.pathname + (code && `?code=${code}`);

export function updateAddress() {
  const [link, screen] = [linkTo(core.read("code")), core.ask("standing")];
  if (link !== location.href || screen !== history.state) history.replaceState(screen, "", link);
}
