// What the browser keeps. Each game has a record of its own, so that no tab or new game can write
// over another, and a record that can't be read is never written to.

/** @import { Recipe } from "./recipe.js" */
/** @import { Save } from "./types.js" */
import { announce, withdraw } from "./notice.js";

/**
 * Where a game came from.
 * @typedef {object} Origin
 * @property {string | null} daily the date and kind of a daily puzzle
 * @property {{ id: string, part: number }} [lesson] part 0 is the guided puzzle
 * @property {Recipe} [recipe]
 */
/** @typedef {Origin & { version: number, played: number, name: string, solved: boolean, game: Save }} Kept */
/** @typedef {"localStorage" | "sessionStorage"} Area */

const VERSION = 1;
export const GAME = "sumsmith/game/";
export const DONE = "sumsmith/done/";
const SETTINGS = "sumsmith/settings";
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
    const warning = "This browser is not keeping your game. Use “Save the game” in the menu before you leave.";
    if (refused.size === 0) announce("storage", "bad", warning);
    refused.add(area + key);
    return false;
  }
}

/** Asks the browser not to clear the storage when it is short of room. Some put that to the user, so it is asked once. */
export function askToPersist() {
  if (read("sumsmith/persist") === null && write("sumsmith/persist", "asked")) {
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {string | null} text */
function parse(text) {
  try {
    const record = JSON.parse(text ?? "");
    return record.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

export const settings = {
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
  const kept = parse(read(SETTINGS)) ?? {};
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

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  loadSettings();
  if (write(SETTINGS, JSON.stringify({ version: VERSION, ...Object.assign(settings, changes) }))) withdraw("settings");
  for (const react of settingsWatchers) react();
}

loadSettings();
if (read(SETTINGS) && !parse(read(SETTINGS))) {
  announce("settings", "bad", "Your settings can’t be read, so the usual ones are in use.");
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
  return [daily && `daily/${daily}`, lesson && `lesson/${lesson.id}/${lesson.part}`].flatMap((it) =>
    it ? [DONE + it] : [],
  );
}

/** @param {Partial<Origin>} origin */
export function isDone(origin) {
  return tickKeys(origin).some((key) => read(key) !== null);
}

/** @param {Origin} origin */
export function markDone(origin) {
  for (const key of tickKeys(origin)) {
    if (read(key) === null) write(key, JSON.stringify({ version: VERSION, at: Date.now() }));
  }
}

/** The game of this tab, or else the last one played. */
export function currentId() {
  const ids = [read("sumsmith/current", "sessionStorage"), read("sumsmith/current")];
  return ids.find((id) => id && recordText(id) !== null) ?? null;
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
  const record = parse(recordText(id));
  return typeof record?.game?.puzzle === "string" && Array.isArray(record.game.moves) ? record : null;
}

/** Every readable game, the latest first. */
export function keptGames() {
  const ids = keys()
    .filter((key) => key.startsWith(GAME))
    .map((key) => key.slice(GAME.length));
  const games = ids.flatMap((id) => [kept(id)].flatMap((record) => (record ? [{ id, ...record }] : [])));
  return games.sort((a, b) => b.played - a.played);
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
  const isFreshDaily = (/** @type {Kept} */ it) => it.daily && Date.now() - it.played < DAILY_MS;
  const spare = keptGames().filter((game) => !isUnfinished(game) && !isFreshDaily(game));
  for (const { id } of spare.slice(SPARE_GAMES)) forget(id);
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {string} id
 * @param {Omit<Kept, "version" | "played">} record
 */
export function keep(id, record) {
  write(GAME + id, JSON.stringify({ version: VERSION, played: Date.now(), ...record }));
  write("sumsmith/current", id);
  write("sumsmith/current", id, "sessionStorage");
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
