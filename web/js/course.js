// The Learn page: the course, how far the player has come, and the way from one puzzle to the next.

/** @import { Course, Listing } from "./types.js" */
import { button, find, make } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { partName } from "./names.js";
import { report } from "./notice.js";
import { isDone } from "./store.js";
import { say } from "./words.js";

/** @type {Course | undefined} */
let course;

export async function lessons() {
  course ??= await ask("course");
  return course.lessons;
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
export function playPart({ id, puzzles }, part) {
  return game.turnTo("open", { text: puzzles[part] }, { lesson: { id, part } }).catch(report);
}

/**
 * @param {Listing} lesson
 * @param {string} label
 */
export function linkTo({ id }, label, classes = "button") {
  return make("a", { href: `#learn/${id}`, class: classes }, label);
}

export function linkToCourse() {
  return make("a", { href: "#learn", class: "button" }, say("web-all-lessons"));
}

/**
 * Where to go from a lesson's puzzle, the likeliest last.
 * @param {{ id: string, part: number }} finished
 */
export async function onwardFrom({ id, part }) {
  const all = await lessons();
  const index = all.findIndex((lesson) => lesson.id === id);
  if (index < 0) return [linkToCourse()];
  const lesson = all[index];
  const left = partsLeft(lesson).filter((other) => other !== part);
  const next = left.find((other) => other > part) ?? left[0];
  if (next !== undefined) {
    return [linkTo(lesson, say("web-the-lesson")), button(partName(next), () => playPart(lesson, next))];
  }
  if (!all[index + 1]) return [linkToCourse()];
  return [linkToCourse(), linkTo(all[index + 1], say("web-next-lesson"))];
}

/**
 * @param {Listing} lesson
 * @param {number} number
 */
function entry(lesson, number) {
  const count = lesson.puzzles.length;
  const done = count - partsLeft(lesson).length;
  const link = linkTo(lesson, "", done === count ? "button done" : "button");
  let progress = "";
  if (done === count) progress = say("web-done");
  else if (done > 0) progress = say("web-lesson-progress", { done, count });
  link.append(make("b", {}, String(number)), make("span", {}, lesson.title), make("small", {}, progress));
  return make("li", {}, link);
}

/** @param {Listing[]} all */
function progressOf(all) {
  const count = all.length;
  const open = all.filter((lesson) => partsLeft(lesson).length > 0);
  if (all.every((lesson) => partsLeft(lesson).length === lesson.puzzles.length)) {
    return [
      make("p", {}, say("web-intro-to-course", { count })),
      linkTo(all[0], say("web-start-lesson", { title: all[0].title }), "button primary"),
    ];
  }
  const done = count - open.length;
  const words = say("web-lessons-done", { done, count });
  const onward =
    open.length > 0
      ? linkTo(open[0], say("web-carry-on", { title: open[0].title }), "button primary")
      : button(say("web-choose-game"), () => find('[data-dialog="new-game"]').click(), { class: "primary" });
  return [make("p", {}, words), make("progress", { value: done, max: count, "aria-label": words }), onward];
}

export async function showCourse() {
  const all = await lessons();
  find("#course-progress").replaceChildren(...progressOf(all));
  const units = find("#course");
  units.replaceChildren();
  let list = make("ul");
  for (const [index, lesson] of all.entries()) {
    if (lesson.unit !== all[index - 1]?.unit) {
      list = make("ul");
      units.append(make("div", { class: "unit" }, make("h2", {}, lesson.unit_title), list));
    }
    list.append(entry(lesson, index + 1));
  }
}
