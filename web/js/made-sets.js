// The sets that were made, kept so that a printed sheet's key can be printed again.

import { keys, read, write } from "./store.js";

/**
 * @typedef {object} MadeSet
 * @property {number} made when, which also names it
 * @property {{ puzzle: string, level?: string, grade?: number, change?: string | null }[]} puzzles
 * @property {string[]} notes
 * @property {boolean} [opened] it came from a file
 * @property {string} [document] a handout in Markdown, in place of the puzzles
 * @property {object} [sheet] the options that it was last printed with
 */

const VERSION = 1;
const PREFIX = "sumsmith/made/";
const SHOWN = "sumsmith/shown-set";
/** So many printed sets are kept, and so many others. */
const MOST_PRINTED = 30;
const MOST_OTHERS = 5;

/**
 * @param {string} key
 * @returns {MadeSet[]} none if the record is damaged, or of a later version
 */
function parse(key) {
  try {
    const set = JSON.parse(read(key) ?? "");
    const isWhole =
      Array.isArray(set.notes) && set.puzzles.every((/** @type {any} */ listed) => typeof listed.puzzle === "string");
    return set.version === VERSION && isWhole && key === PREFIX + set.made ? [set] : [];
  } catch {
    return [];
  }
}

/** The latest first. */
export function keptSets() {
  const sets = keys().flatMap((key) => (key.startsWith(PREFIX) ? parse(key) : []));
  return sets.sort((one, other) => other.made - one.made);
}

/** The set of this tab, or else the latest. */
export function lastShown() {
  const sets = keptSets();
  return sets.find(({ made }) => String(made) === read(SHOWN, "sessionStorage")) ?? sets[0];
}

/** @param {MadeSet} set */
export function markShown({ made }) {
  write(SHOWN, String(made), "sessionStorage");
}

/** @param {MadeSet} set */
export function keepSet(set) {
  write(PREFIX + set.made, JSON.stringify({ version: VERSION, ...set }));
  const others = keptSets().filter(({ made }) => made !== set.made);
  const spare = [
    ...others.filter((other) => other.sheet).slice(MOST_PRINTED),
    ...others.filter((other) => !other.sheet).slice(MOST_OTHERS),
  ];
  for (const { made } of spare) localStorage.removeItem(PREFIX + made);
}
