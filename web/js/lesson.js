// One lesson: the idea, an example played out on the board, and its puzzles.

/** @import { Exercise, Listing } from "./types.js" */
import { BoardView } from "./board.js";
import { lessons, linkTo, partName, partsLeft, playPart } from "./course.js";
import { button, find, findAll, make, unbroken } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { Walker } from "./walker.js";

const page = find("#lesson");
let control = new AbortController();

/**
 * @param {Listing} lesson
 * @param {Exercise} exercise
 * @param {number} part
 */
function card(lesson, { reading: { puzzle, board, squares } }, part) {
  const left = partsLeft(lesson);
  const view = new BoardView(board.kind === "grid" ? board : { ...board, carries: [] }, {
    candidates: false,
    label: puzzle,
  });
  view.update(squares);
  const play = button("Play", () => playPart(lesson, part), {
    class: part === left[0] ? "primary" : undefined,
    "aria-label": `Play ${partName(part).toLowerCase()}`,
  });
  const tick = left.includes(part) ? "" : make("span", { class: "chip" }, "✓ Done");
  const heading = make("div", { class: "heading" }, make("h3", {}, partName(part)), tick, play);
  return make("li", { class: "card" }, heading, view.element);
}

/** @param {string} id */
export async function showLesson(id) {
  control.abort();
  control = new AbortController();
  page.replaceChildren();
  const [all, { idea, example, walk, exercises }] = await Promise.all([
    lessons(),
    ask("lesson", { lesson: id }, control),
  ]);
  const at = all.findIndex((it) => it.id === id);
  const lesson = all[at];
  const walker = new Walker(example);
  const outline = walker.load(walk, `${example.board.rule} Press “Next step” to see it worked out.`);
  const isPlaying = game.state && !game.state.solved && game.state.game.hints > 0;
  const answer = (/** @type {Exercise} */ it, /** @type {number} */ part) =>
    make("div", {}, make("h3", {}, partName(part)), make("pre", {}, it.answer));
  const part = (/** @type {string} */ name, /** @type {string} */ title, /** @type {HTMLElement[]} */ ...children) =>
    make("div", { class: name }, make("h2", {}, title), ...children);
  page.replaceChildren(
    make(
      "div",
      { class: "title" },
      make("p", {}, `Lesson ${at + 1} of ${all.length} · ${lesson.unit}`),
      make("h1", {}, lesson.title),
      isPlaying ? make("a", { href: "#play", class: "link" }, "Back to your game") : "",
    ),
    part("idea card", "The idea", ...idea.map((text) => make("p", {}, unbroken(text)))),
    part(
      "example card",
      "An example",
      walker.element,
      make("details", {}, make("summary", {}, "All the steps"), outline, make("p", {}, walk.conclusion)),
    ),
    part(
      "exercises",
      "Your turn",
      make("p", { class: "rule printed-only" }, exercises[0].reading.board.rule),
      make("ul", {}, ...exercises.map((it, number) => card(lesson, it, number))),
    ),
    make(
      "div",
      { class: "actions" },
      make("a", { href: "#learn", class: "button" }, "All lessons"),
      button("Print", () => print()),
      all[at + 1] ? linkTo(all[at + 1], "Next lesson") : "",
    ),
    part("answers printed-only", `Answers: ${lesson.title}`, ...exercises.map(answer)),
  );
}

// Paper can't be unfolded.
addEventListener("beforeprint", () => {
  for (const folded of findAll("details", page)) folded.setAttribute("open", "");
});
