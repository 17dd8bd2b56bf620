// All that the browser keeps, as one file to carry to another browser or address.

/** @import { Area } from "./store.js" */
import { download } from "./files.js";
import { announce } from "./notice.js";
import { DONE, GAME, keys, POINTERS, positionOf, read, write } from "./store.js";
import { say } from "./words.js";

const FORMAT = "sumsmith-export";
const VERSION = 1;
/** @type {Area[]} */
const AREAS = ["localStorage", "sessionStorage"];
const REPORT = "sumsmith/imported";
/** These are about one browser. */
const LEFT_BEHIND = ["sumsmith/run", "sumsmith/persist", REPORT];

/** @typedef {{ area: Area, key: string, text: string }} Entry */

export function exportBackup() {
  /** @type {Record<string, unknown>} */
  const backup = { format: FORMAT, version: VERSION };
  for (const area of AREAS) {
    const wanted = keys(area).filter((key) => !LEFT_BEHIND.includes(key));
    backup[area] = Object.fromEntries(wanted.map((key) => [key, read(key, area)]));
  }
  download(`${FORMAT}.json`, `${JSON.stringify(backup)}\n`, "application/json");
}

/** @param {string} text a file's, which may be meant as an export even if it is damaged */
export function isBackup(text) {
  return text.includes(`"${FORMAT}"`) && !text.includes('"sumsmith-game"');
}

/** @param {string} text */
function entriesOf(text) {
  if (!isBackup(text)) throw new Error(say("web-import-not-export"));
  let backup;
  try {
    backup = JSON.parse(text.trim());
  } catch {
    throw new Error(say("web-import-cut-short"));
  }
  if (backup?.version > VERSION) throw new Error(say("web-import-later"));
  const damaged = new Error(say("web-import-damaged"));
  /** @type {Entry[]} */
  const entries = [];
  for (const area of AREAS) {
    if (backup?.version !== VERSION || !(backup[area] instanceof Object)) throw damaged;
    for (const [key, text] of Object.entries(backup[area])) {
      if (!key.startsWith("sumsmith/") || typeof text !== "string") throw damaged;
      if (!LEFT_BEHIND.includes(key)) entries.push({ area, key, text });
    }
  }
  return entries;
}

/**
 * What two records of one game have in common, whatever their times and formats.
 * @param {string | null} text
 */
function gameIn(text) {
  try {
    return positionOf(JSON.parse(text ?? "").game);
  } catch {
    return text;
  }
}

/** @param {Entry} entry */
function isFree({ area, key }) {
  return !read(key, area);
}

/**
 * Adds an export to what is here. A game that differs from the one here is added beside it.
 * @param {string} text
 */
export function importBackup(text) {
  const entries = entriesOf(text).filter(({ area, key, text }) => read(key, area) !== text);
  const gamesHere = new Set(keys().map((key) => gameIn(read(key))));
  const games = entries.filter(({ key, text }) => key.startsWith(GAME) && !gamesHere.has(gameIn(text)));
  const ticks = entries.filter((entry) => entry.key.startsWith(DONE) && isFree(entry));
  const others = entries.filter(({ key }) => !key.startsWith(GAME) && !key.startsWith(DONE));
  const clashes = others.some((entry) => !isFree(entry) && !POINTERS.includes(entry.key));
  const replaces = clashes && confirm(say("web-import-question"));

  const wanted = [...ticks, ...others.filter((entry) => replaces || isFree(entry))];
  for (const entry of games) wanted.push(isFree(entry) ? entry : { ...entry, key: `${entry.key}-${Date.now()}` });
  let lost = 0;
  for (const { area, key, text } of wanted) {
    if (!write(key, text, area)) lost += 1;
  }
  if (lost > 0) throw new Error(say("web-import-no-room", { lost }));

  const added = say("web-import-added", { games: games.length, ticks: ticks.length });
  const rest = clashes && !replaces ? say("web-import-kept-own") : say("web-import-all");
  write(REPORT, `${added} ${rest}`, "sessionStorage");
  // Each view reads what it keeps when the page starts.
  location.reload();
}

const report = read(REPORT, "sessionStorage");
if (report) {
  announce("import", "good", report);
  sessionStorage.removeItem(REPORT);
}
