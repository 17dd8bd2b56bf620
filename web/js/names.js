// What kinds, levels and games are called.

/** @import { Origin } from "./store.js" */
import { locale, say } from "./words.js";

/** @type {Record<string, string>} */
const KIND_NAMES = {
  "missing-digits": "web-kind-missing-digits",
  "missing-number": "web-kind-missing-number",
  signs: "web-kind-signs",
  pictures: "web-kind-pictures",
  "cross-math": "web-kind-cross-math",
  wall: "web-kind-wall",
  "magic-square": "web-kind-magic-square",
  "magic-triangle": "web-kind-magic-triangle",
  grid: "web-kind-grid",
  letters: "web-kind-letters",
  alphametic: "web-kind-alphametic",
  "doubly-true": "web-kind-doubly-true",
  crossword: "web-kind-crossword",
  multiplication: "web-kind-multiplication",
  division: "web-kind-division",
  root: "web-kind-root",
  compose: "web-kind-compose",
  document: "web-kind-document",
};

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  easy: "web-level-easy",
  medium: "web-level-medium",
  hard: "web-level-hard",
  expert: "web-level-expert",
};

export const LEVELS = Object.keys(LEVEL_NAMES);

/** @param {string} kind */
export function kindName(kind) {
  return say(KIND_NAMES[kind]);
}

/** @param {string} level */
export function levelName(level) {
  return say(LEVEL_NAMES[level]);
}

/** @param {{ kind: string, size?: number | null }} board */
export function boardName({ kind, size }) {
  return kind === "grid" && size ? say("web-sized-grid", { size }) : kindName(kind);
}

/** @param {number} grade */
export function gradeName(grade) {
  return say("web-grade", { grade });
}

/**
 * `Medium · grade 4`. A puzzle that could not be rated in time has neither.
 * @param {{ level?: string | null, grade?: number | null }} rating
 */
export function rated({ level, grade }) {
  const parts = [];
  if (level) parts.push(levelName(level));
  if (grade) parts.push(gradeName(grade));
  return parts.join(" · ");
}

/** @param {number} part of a lesson */
export function partName(part) {
  return part === 0 ? say("web-guided-puzzle") : say("web-practice", { number: part });
}

/**
 * A game's name is worded each time that it is shown, so that it follows the language.
 * @param {Origin} origin
 * @param {string | null} title the puzzle's own
 * @param {string} otherwise
 */
export function gameName({ daily, lesson }, title, otherwise) {
  if (lesson) return partName(lesson.part);
  if (!daily) return title ?? otherwise;
  const [year, month, day] = daily.split(/[- ]/).map(Number);
  const date = new Date(year, month - 1, day).toLocaleDateString(locale, { day: "numeric", month: "long" });
  return say("web-daily-name", { date });
}
