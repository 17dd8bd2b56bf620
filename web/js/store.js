// What the browser keeps. Each game has a record of its own, so that no tab or new game can write
// over another, and a record that can't be read is never written to.

/** @import { Recipe } from "./recipe.js" */
/** @import { Save } from "./types.js" */
import { notify } from "./notice.js";

/** @typedef {{ version: number, played: number, name: string, solved: boolean, daily: string | null, game: Save }} Kept */

const VERSION = 1;
const GAME = "sumsmith/game/";
/** Of finished and untouched games, only the latest are kept. */
const SPARE_GAMES = 20;

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} area
 */
function read(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

let warned = false;

/**
 * @param {string} key
 * @param {string} text
 * @param {"localStorage" | "sessionStorage"} area
 */
function write(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
  } catch {
    if (!warned)
      notify("bad", "This browser is not keeping your game. Use “Save the game” in the menu before you leave.");
    warned = true;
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

const keptSettings = read("sumsmith/settings");
if (keptSettings && !parse(keptSettings)) notify("bad", "Your settings can’t be read, so the usual ones are in use.");

/** @type {{ clearing: boolean, timer: boolean, colours: string, recipe: Recipe }} */
export const settings = { clearing: true, timer: true, colours: "auto", recipe: { kind: "grid", level: "easy" } };
for (const [name, usual] of Object.entries(settings)) {
  const kept = parse(keptSettings)?.[name];
  if (typeof kept === typeof usual && kept !== null) Object.assign(settings, { [name]: kept });
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  write("sumsmith/settings", JSON.stringify({ version: VERSION, ...Object.assign(settings, changes) }));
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
  const keys = read("sumsmith/current") === null ? [] : Object.keys(localStorage);
  const ids = keys.filter((key) => key.startsWith(GAME)).map((key) => key.slice(GAME.length));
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
  for (const { id } of keptGames()
    .filter((game) => !isUnfinished(game))
    .slice(SPARE_GAMES))
    forget(id);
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
