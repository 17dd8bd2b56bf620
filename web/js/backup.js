// All that the browser keeps, as one file to carry to another browser or address.

/** @import { Area } from "./store.js" */
import { counted } from "./dom.js";
import { download } from "./files.js";
import { announce, Refusal } from "./notice.js";
import { DONE, GAME, keys, read, write } from "./store.js";

const FORMAT = "sumsmith-export";
const VERSION = 1;
/** @type {Area[]} */
const AREAS = ["localStorage", "sessionStorage"];
const REPORT = "sumsmith/imported";
/** These are about one browser. */
const LEFT_BEHIND = ["sumsmith/run", "sumsmith/persist", REPORT];

/** @typedef {{ area: Area, key: string, text: string }} Entry */

export function exportBackup() {
  const contents = (/** @type {Area} */ area) =>
    Object.fromEntries(keys(area).flatMap((key) => (LEFT_BEHIND.includes(key) ? [] : [[key, read(key, area)]])));
  const backup = { format: FORMAT, version: VERSION, ...Object.fromEntries(AREAS.map((it) => [it, contents(it)])) };
  download(`${FORMAT}.json`, `${JSON.stringify(backup)}\n`, "application/json");
}

/** @param {string} text a file's, which may be meant as an export even if it is damaged */
export function isBackup(text) {
  return text.includes(`"${FORMAT}"`) && !text.includes('"sumsmith-game"');
}

/**
 * @param {string} text
 * @returns {Entry[]}
 */
function entriesOf(text) {
  const refusal = (/** @type {string} */ message) => new Refusal({ message, help: "nothing was imported" });
  if (!isBackup(text)) throw refusal("this is not a file from “Export everything”");
  let backup;
  try {
    backup = JSON.parse(text.trim());
  } catch {
    throw refusal("this export is damaged or cut short");
  }
  if (backup?.version > VERSION) throw refusal("this export is from a later Sumsmith");
  const isWhole = backup?.version === VERSION && AREAS.every((area) => backup[area] instanceof Object);
  const all = AREAS.flatMap((area) => Object.entries(backup?.[area] ?? {}).map(([key, text]) => ({ area, key, text })));
  if (!isWhole || !all.every(({ key, text }) => key.startsWith("sumsmith/") && typeof text === "string")) {
    throw refusal("this export is damaged: a part is missing or of the wrong kind");
  }
  return all.filter(({ key }) => !LEFT_BEHIND.includes(key));
}

/** @param {string | null} text a game's record, which this gives without its times */
function timeless(text) {
  return text?.replace(/"(played|seconds)":\d+/g, "");
}

/**
 * Adds an export to what is here. A game that differs from the one here is added beside it.
 * @param {string} text
 */
export function importBackup(text) {
  const entries = entriesOf(text).filter(({ area, key, text }) => read(key, area) !== text);
  const isFree = (/** @type {Entry} */ { area, key }) => !read(key, area);
  const here = new Set(keys().map((key) => timeless(read(key))));
  const games = entries.filter(({ key, text }) => key.startsWith(GAME) && !here.has(timeless(text)));
  const ticks = entries.filter((it) => it.key.startsWith(DONE) && isFree(it));
  const others = entries.filter(({ key }) => !key.startsWith(GAME) && !key.startsWith(DONE));
  const clashes = others.some((it) => !isFree(it) && it.key !== "sumsmith/current");
  const question =
    "This browser has settings, typed text or a made set of its own. Replace those with the file’s? Games and ticks are added either way.";
  const replaces = clashes && confirm(question);
  const beside = (/** @type {Entry} */ it) => (isFree(it) ? it : { ...it, key: `${it.key}-${Date.now()}` });
  const wanted = [...games.map(beside), ...ticks, ...others.filter((it) => replaces || isFree(it))];
  const lost = wanted.filter(({ area, key, text }) => !write(key, text, area)).length;
  if (lost > 0) {
    throw new Refusal({
      message: `this browser has no room for ${lost} of ${counted(wanted.length, "record")}`,
      help: "keep the file",
    });
  }
  const rest =
    clashes && !replaces
      ? "This browser’s own settings, text and made set were kept."
      : "All else in the file is here too.";
  write(
    REPORT,
    `Added ${counted(games.length, "game")} and ${counted(ticks.length, "tick")}. ${rest}`,
    "sessionStorage",
  );
  // Each view reads what it keeps when the page starts.
  location.reload();
}

const report = read(REPORT, "sessionStorage");
if (report) {
  announce("import", "good", report);
  sessionStorage.removeItem(REPORT);
}
