// The address, which names the game on the screen.

import * as core from "./core.js";
import { KEYS } from "./input.js";
import { say } from "./page.js";

const GAMES = [0, 1];
/** Marks an address that this page wrote. On a reload the save is newer than it is. */
const OWN = "own";
const MOST_SEED = 2n ** 64n - 1n;

const query = new URLSearchParams(location.search);
const [code, seedText] = [query.get("code"), query.get("seed")];
export const seed =
  /^\d+$/.test(seedText ?? "") && BigInt(`${seedText}`) <= MOST_SEED ? BigInt(`${seedText}`) : undefined;

/** Shows what the link asks for. With no save, the core has been started with its seed. @param {boolean} hasSave */
export function open(hasSave) {
  if (hasSave && history.state === OWN) return;
  const showing = core.ask("standing");
  /** @type {string[]} */
  let replaced = [];
  if (code !== null) {
    const fault = core.faultIn(code);
    if (fault) return say(`The link's code “${code.slice(0, 60)}” was not opened: ${fault}.`);
    replaced = play(code);
  } else if (seed !== undefined && hasSave) {
    replaced = [`rally-7-${seed}`, `key-16-${seed}`].flatMap(play);
    if (GAMES.includes(showing)) core.call("open", showing);
    else core.call("input", KEYS.Escape);
  } else if (seed === undefined && seedText !== null) {
    say(`The link's seed was not used: it must be from 0 to ${MOST_SEED}.`);
  }
  if (hasSave && replaced.length > 0) {
    say(
      `The link has replaced ${replaced.join(" and ")}. “Back to my last game” returns to an unfinished one.`,
    );
  }
}

/** Gives the code of the game that makes way, if one does. @param {string} code */
function play(code) {
  const before = [];
  for (const game of GAMES) {
    core.call("open", game);
    // Dealing it again would lose its result.
    if ([core.read("code"), fromTheStart(core.read("code"))].includes(code)) return [];
    before.push(core.read("code"));
  }
  core.give("play", code);
  return [before[core.ask("standing")]].filter((old) => old && old !== core.read("code"));
}

/** A code without its round. @param {string} code */
export const fromTheStart = (code) => code.replace(/-r\d+$/, "");

/** @param {string} code */
export const linkTo = (code) => location.origin + location.pathname + (code && `?code=${code}`);

export function updateAddress() {
  const link = linkTo(core.read("code"));
  if (link !== location.href || history.state !== OWN) history.replaceState(OWN, "", link);
}
