// The Learn page: the course, how far the player has come, and the way from one puzzle to the next.

/** @import { Course, Listing } from "./types.js" */
import { button, find, make } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { report } from "./notice.js";
import { isDone } from "./store.js";

/** @type {Course | undefined} */
let course;

export async function lessons() {
  course ??= await ask("course");
  return course.lessons;
}

/** @param {number} part */
export function partName(part) {
  return part === 0 ? "Guided puzzle" : `Practice ${part}`;
}

/**
 * The parts of a lesson that have no tick.
 * @param {Listing} lesson
 */
export function partsLeft({ id, puzzles }) {
  return [...puzzles.keys()].filter((part) => !isDone({ lesson: { id, part } }));
}

/**
 * @param {Listing} lesson
 * @param {number} part
 */
export function playPart({ id, title, puzzles }, part) {
  const details = { text: puzzles[part], title: `${part === 0 ? "Guided" : partName(part)}: ${title}` };
  return game.turnTo("open", details, { lesson: { id, part } }).catch(report);
}

/**
 * @param {Listing} lesson
 * @param {string} label
 */
export function linkTo({ id }, label, classes = "button") {
  return make("a", { href: `#learn/${id}`, class: classes }, label);
}

/**
 * Where to go from a lesson's puzzle, the likeliest last.
 * @param {{ id: string, part: number }} finished
 */
export async function onwardFrom({ id, part }) {
  const all = await lessons();
  const at = all.findIndex((it) => it.id === id);
  const toCourse = make("a", { href: "#learn", class: "button" }, "All lessons");
  if (at < 0) return [toCourse];
  const left = partsLeft(all[at]).filter((it) => it !== part);
  const next = left.find((it) => it > part) ?? left[0];
  if (next !== undefined) return [linkTo(all[at], "The lesson"), button(partName(next), () => playPart(all[at], next))];
  return all[at + 1] ? [toCourse, linkTo(all[at + 1], "Next lesson")] : [toCourse];
}

/**
 * @param {Listing} lesson
 * @param {number} number
 */
function entry(lesson, number) {
  const [left, { length }] = [partsLeft(lesson).length, lesson.puzzles];
  const link = linkTo(lesson, "", left === 0 ? "button done" : "button");
  const progress = left === 0 ? "Done" : left < length ? `${length - left} of ${length}` : "";
  link.append(make("b", {}, String(number)), make("span", {}, lesson.title), make("small", {}, progress));
  return make("li", {}, link);
}

export async function showCourse() {
  const all = await lessons();
  const open = all.filter((lesson) => partsLeft(lesson).length > 0);
  const done = all.length - open.length;
  const isFresh = all.every((it) => partsLeft(it).length === it.puzzles.length);
  const words = isFresh
    ? `${all.length} short lessons. Each has one idea, an example, a guided puzzle and some practice.`
    : `${done} of ${all.length} lessons done.`;
  find("#course-progress").replaceChildren(
    make("p", {}, words),
    isFresh ? "" : make("progress", { value: done, max: all.length, "aria-label": "Lessons done" }),
    open.length > 0
      ? linkTo(open[0], `${isFresh ? "Start" : "Carry on"}: ${open[0].title}`, "button primary")
      : button("Choose a game", () => find('[data-dialog="new-game"]').click(), { class: "primary" }),
  );
  const unit = (/** @type {string} */ name) => {
    const entries = all.flatMap((it, at) => (it.unit === name ? [entry(it, at + 1)] : []));
    return make("div", { class: "unit" }, make("h2", {}, name), make("ul", {}, ...entries));
  };
  find("#course").replaceChildren(...[...new Set(all.map((it) => it.unit))].map(unit));
}
