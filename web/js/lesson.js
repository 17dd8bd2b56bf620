// One lesson: the idea, an example played out on the board, and its puzzles.

/** @import { Exercise, Lesson, Listing } from "./types.js" */
import { BoardView, filledWith, picture } from "./board.js";
import { lessons, linkTo, linkToCourse, partsLeft, playPart } from "./course.js";
import { button, find, findAll, make, show, unbroken } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { partName } from "./names.js";
import { report } from "./notice.js";
import { Outline } from "./outline.js";
import * as store from "./store.js";
import { Walker } from "./walker.js";
import { say } from "./words.js";

const page = find("#lesson");
let control = new AbortController();

/**
 * @param {string} classes
 * @param {string} title
 * @param {...HTMLElement} children
 */
function section(classes, title, ...children) {
  return make("div", { class: classes }, make("h2", {}, title), ...children);
}

/**
 * @param {Listing} listing
 * @param {Exercise} exercise
 * @param {number} part
 */
function card(listing, { reading: { puzzle, board, squares } }, part) {
  const left = partsLeft(listing);
  const play = button(say("web-play"), () => playPart(listing, part), {
    class: part === left[0] ? "primary" : undefined,
    "aria-label": part === 0 ? say("web-play-guided") : say("web-play-practice", { number: part }),
  });
  const tick = left.includes(part) ? "" : make("span", { class: "chip" }, `✓ ${say("web-done")}`);
  const heading = make("div", { class: "heading" }, make("h3", {}, partName(part)), tick, play);
  return make("li", { class: "card" }, heading, picture(board, squares, puzzle));
}

/** The ways back to what the player left for this lesson. */
function waysBack() {
  const ways = [];
  const { state, origin } = game;
  if (state && origin.lesson && !state.solved) {
    ways.push(make("a", { href: "#play", class: "link" }, say("web-back-to-puzzle")));
  }
  const own = store.ownGameId();
  if (own && store.kept(own)?.solved === false) {
    const resume = () => game.resume(own).then(() => show("play"), report);
    ways.push(button(say("web-back-to-game"), resume, { class: "link" }));
  }
  return ways;
}

/**
 * The lesson on paper. It is drawn apart from the screen's, so that no step taken there is printed.
 * @param {string} title
 * @param {Lesson} lesson
 */
function handout(title, { idea, example, walk, exercises }) {
  const board = new BoardView(example.board, { marks: false, label: example.puzzle });
  board.update(example.squares);
  board.showNames(walk.coached ? null : walk.frames.map(({ text }) => text).join(" "));
  board.element.classList.add("picture");
  const steps = new Outline(walk.frames, () => {}).element;
  for (const folded of findAll("details", steps)) folded.setAttribute("open", "");
  const puzzles = make("ol", { class: "figures" });
  const answers = make("ol", { class: "figures" });
  for (const { reading, answer } of exercises) {
    const rule = make("p", { class: "rule" }, reading.board.rule);
    puzzles.append(make("li", {}, picture(reading.board, reading.squares, reading.puzzle), rule));
    answers.append(make("li", {}, picture(reading.board, filledWith(answer), reading.puzzle)));
  }
  const figure = make("div", {}, board.element, make("p", { class: "rule" }, example.board.rule));
  const worked = make("div", { class: "worked" }, figure, make("div", {}, steps, make("p", {}, walk.conclusion)));
  return make(
    "div",
    { class: "handout printed-only" },
    make("h1", {}, title),
    section("", say("web-the-idea"), ...idea.map((text) => make("p", {}, unbroken(text)))),
    section("", say("web-an-example"), worked),
    section("to-solve", say("web-your-turn"), puzzles),
    section("answers", say("web-lesson-answers", { title }), answers),
  );
}

/** @param {string} id */
export async function showLesson(id) {
  control.abort();
  control = new AbortController();
  page.replaceChildren();
  const [all, lesson] = await Promise.all([lessons(), ask("lesson", { lesson: id }, control)]);
  const { idea, example, walk, exercises } = lesson;
  const index = all.findIndex((listing) => listing.id === id);
  const listing = all[index];
  const walker = new Walker(example);
  const outline = walker.load(walk, say("web-example-opening", { rule: example.board.rule }));
  const allSteps = make("summary", {}, say("web-all-steps"));
  const place = say("web-lesson-place", { number: index + 1, count: all.length, unit: listing.unit_title });
  const cards = exercises.map((exercise, part) => card(listing, exercise, part));
  const actions = make(
    "div",
    { class: "actions" },
    linkToCourse(),
    button(say("web-print-lesson"), () => print()),
  );
  if (all[index + 1]) actions.append(linkTo(all[index + 1], say("web-next-lesson")));
  page.replaceChildren(
    make("div", { class: "title" }, make("p", {}, place), make("h1", {}, listing.title), ...waysBack()),
    section("idea card", say("web-the-idea"), ...idea.map((text) => make("p", {}, unbroken(text)))),
    section(
      "example card",
      say("web-an-example"),
      walker.element,
      make("details", {}, allSteps, outline, make("p", {}, walk.conclusion)),
    ),
    section("exercises", say("web-your-turn"), make("ul", {}, ...cards)),
    actions,
    handout(listing.title, lesson),
  );
}
