// What the browser keeps. Each game has a record of its own, so that no tab or new game can write
// over another, and a record that can't be read is never written to.

/** @import { Recipe } from "./recipe.js" */
/** @import { Save } from "./types.js" */
import { isEmbedded } from "./embedded.js";
import { announce, withdraw } from "./notice.js";
import { say } from "./words.js";

/**
 * Where a game came from.
 * @typedef {object} Origin
 * @property {string | null} daily the date and kind of a daily puzzle
 * @property {{ id: string, part: number }} [lesson] part 0 is the guided puzzle
 * @property {Recipe} [recipe]
 */
/** @typedef {Origin & { version: number, played: number, solved: boolean, game: Save }} Kept */
/** @typedef {"localStorage" | "sessionStorage"} Area */

const VERSION = 1;
export const GAME = "sumsmith/game/";
export const DONE = "sumsmith/done/";
const SETTINGS = "sumsmith/settings";
const CURRENT = "sumsmith/current";
const OWN_GAME = "sumsmith/own-game";
/** These keys only name a game. */
export const POINTERS = [CURRENT, OWN_GAME];
/** Of finished and untouched games, only the latest are kept. */
const SPARE_GAMES = 20;
/** A daily puzzle is kept besides, for as long as it can be that day's anywhere. */
const DAILY_MS = 48 * 3600 * 1000;

/**
 * @param {string} key
 * @param {Area} area
 */
export function read(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Area} area */
export function keys(area = "localStorage") {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith("sumsmith/"));
  } catch {
    return [];
  }
}

/** @type {Set<string>} the keys whose latest value the browser has refused */
const refused = new Set();

/**
 * @param {string} key
 * @param {string} text
 * @param {Area} area
 * @returns {boolean} whether it was kept
 */
export function write(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
    if (refused.delete(area + key) && refused.size === 0) withdraw("storage");
    return true;
  } catch {
    // A frame is often kept from storing anything, and has no menu to save from.
    if (refused.size === 0 && !isEmbedded) {
      announce("storage", "bad", say("web-storage-refused"));
    }
    refused.add(area + key);
    return false;
  }
}

/**
 * @param {string} key
 * @returns {any} null if the record is missing, damaged, or of a later version
 */
export function readRecord(key) {
  try {
    const record = JSON.parse(read(key) ?? "");
    return record.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} record
 */
export function writeRecord(key, record) {
  return write(key, JSON.stringify({ version: VERSION, ...record }));
}

export const settings = {
  /** Empty to follow the browser. */
  language: "",
  clearing: true,
  timer: true,
  /** A click in a cell that is not the chosen one only chooses it. */
  choosing: false,
  colours: "auto",
  /** Where links point, if not at this page. */
  address: "",
  /** @type {Recipe} */
  recipe: { kind: "grid", level: "easy" },
};

function loadSettings() {
  const kept = readRecord(SETTINGS) ?? {};
  for (const [name, usual] of Object.entries(settings)) {
    if (typeof kept[name] === typeof usual && kept[name] !== null) Object.assign(settings, { [name]: kept[name] });
  }
}

/** @type {(() => unknown)[]} */
const settingsWatchers = [];

/** @param {() => unknown} react called when this tab or another changes a setting */
export function watchSettings(react) {
  settingsWatchers.push(react);
}

/**
 * @param {Partial<typeof settings>} changes
 * @returns {boolean} whether the browser has kept them
 */
export function changeSettings(changes) {
  loadSettings();
  Object.assign(settings, changes);
  const isKept = writeRecord(SETTINGS, settings);
  if (isKept) withdraw("settings");
  for (const react of settingsWatchers) react();
  return isKept;
}

loadSettings();
if (read(SETTINGS) && !readRecord(SETTINGS)) {
  announce("settings", "bad", say("web-settings-unreadable"));
}
addEventListener("storage", ({ key }) => {
  if (key !== SETTINGS) return;
  loadSettings();
  for (const react of settingsWatchers) react();
});

/**
 * What a finished game earns a tick for. A tick has a key of its own, so it outlasts the game.
 * @param {Partial<Origin>} origin
 */
function tickKeys({ daily, lesson }) {
  const ticks = [];
  if (daily) ticks.push(`${DONE}daily/${daily}`);
  if (lesson) ticks.push(`${DONE}lesson/${lesson.id}/${lesson.part}`);
  return ticks;
}

/** @param {Partial<Origin>} origin */
export function isDone(origin) {
  return tickKeys(origin).some((key) => read(key) !== null);
}

/** @param {Origin} origin */
export function markDone(origin) {
  for (const key of tickKeys(origin)) {
    if (read(key) === null) writeRecord(key, { at: Date.now() });
  }
}

/** @param {string} pointer a key that names a game: this tab's, or else that of the tab last played in */
function gameAt(pointer) {
  const ids = [read(pointer, "sessionStorage"), read(pointer)];
  return ids.find((id) => id && recordText(id) !== null) ?? null;
}

export function currentId() {
  return gameAt(CURRENT);
}

/** The last game that was not a lesson's puzzle. */
export function ownGameId() {
  return gameAt(OWN_GAME);
}

/**
 * What tells one game from another, whatever its time and the version of its format.
 * @param {Save} save
 */
export function positionOf({ puzzle, title, moves, undone }) {
  const written = moves.map((changes) => changes.map(({ at, digit, struck, notes }) => [at, digit, struck, notes]));
  return JSON.stringify([puzzle, title, written, undone]);
}

/** @param {string} id */
export function recordText(id) {
  return read(GAME + id);
}

/**
 * @param {string} id
 * @returns {Kept | null} nothing if the record is damaged, or of a later version
 */
export function kept(id) {
  const record = readRecord(GAME + id);
  return typeof record?.game?.puzzle === "string" && Array.isArray(record.game.moves) ? record : null;
}

/** Every readable game, the latest first. */
export function keptGames() {
  const games = [];
  for (const key of keys().filter((key) => key.startsWith(GAME))) {
    const id = key.slice(GAME.length);
    const record = kept(id);
    if (record) games.push({ ...record, id });
  }
  return games.sort((one, other) => other.played - one.played);
}

/** @param {Kept} record */
export function isUnfinished(record) {
  return !record.solved && record.game.moves.length > 0;
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(GAME + id);
}

export function newId() {
  const isFreshDaily = (/** @type {Kept} */ record) => record.daily && Date.now() - record.played < DAILY_MS;
  const spare = keptGames().filter((game) => !isUnfinished(game) && !isFreshDaily(game) && game.id !== ownGameId());
  for (const { id } of spare.slice(SPARE_GAMES)) forget(id);
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {string} id
 * @param {Omit<Kept, "version" | "played">} record
 */
export function keep(id, record) {
  writeRecord(GAME + id, { played: Date.now(), ...record });
  // A puzzle on another page does not take the place of the game that was left here.
  if (isEmbedded) return;
  for (const pointer of record.lesson ? [CURRENT] : POINTERS) {
    write(pointer, id);
    write(pointer, id, "sessionStorage");
  }
}

/** @param {(id: string) => unknown} react called when another tab writes a game */
export function watch(react) {
  addEventListener("storage", ({ key }) => key?.startsWith(GAME) && react(key.slice(GAME.length)));
}

/**
 * Whether this run of the server is new to the browser.
 * @param {string} run
 */
export function isNewRun(run) {
  const isNew = read("sumsmith/run") !== run;
  write("sumsmith/run", run);
  return isNew;
}

/**
 * Has what is typed in a box survive a reload.
 * @param {HTMLTextAreaElement} box
 */
export function keepDraft(box) {
  const key = `sumsmith/draft/${box.id}`;
  box.value = read(key, "sessionStorage") ?? box.value;
  box.addEventListener("input", () => write(key, box.value, "sessionStorage"));
}

// The first release kept a daily's tick in its game alone.
for (const record of keptGames()) {
  if (record.daily && record.solved && !record.game.revealed) markDone(record);
}
