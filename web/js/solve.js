// The Solve page: how a puzzle was read, its solutions, and its explanation to step through.

/** @import { Reading, Replies } from "./types.js" */
import { BoardView } from "./board.js";
import { button, capital, counted, fieldsOf, find, findAll, make, onClick, onSubmit, unbroken } from "./dom.js";
import { ask } from "./engine.js";
import { pickFile } from "./files.js";
import * as game from "./game.js";
import { isCancelled, sentence } from "./notice.js";
import { Source } from "./source.js";

const EXAMPLES = {
  "a classic": "SEND + MORE = MONEY",
  "a product": "ABCD * 4 = DCBA",
  "a grid": ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
};

const form = find("#solve-form", HTMLFormElement);
const source = new Source("#solve-text");
let control = new AbortController();
/** @type {(by: number) => void} */
let step = () => {};

/** Brings the board up where it stands below the form, as on a phone. */
function reveal() {
  if (getComputedStyle(find("#solved")).position !== "sticky") find("#solved").scrollIntoView();
}

/** @param {Reading} reading */
function showReading({ puzzle, title, notes, equations, board, squares }) {
  const view = new BoardView(board, { label: puzzle });
  view.update(squares);
  find("#solve-board").replaceChildren(view.element);
  find("#solve-rule").textContent = `${title ?? board.name}. ${board.rule}`;
  find("#solve-notes").replaceChildren(...notes.map((note) => make("p", { class: "notice" }, sentence(note))));
  find("#equations").textContent = equations.join("\n");
  find("#verdict").textContent = "Solving…";
  for (const part of findAll("#solutions, #explanation")) part.replaceChildren();
  find("#stepper").hidden = true;
  for (const part of findAll("#solved, #findings")) part.hidden = false;
  return view;
}

/**
 * @param {BoardView} view
 * @param {Replies["solve"]} answer
 */
function showSolutions(view, { verdict, near, solutions }) {
  find("#verdict").textContent = verdict;
  const each = (/** @type {typeof solutions[number]} */ { text, digits }) => {
    const put = () => {
      view.update(digits.map((digit) => ({ digit, candidates: [] })));
      view.mark("lit", {});
      view.element.scrollIntoView({ block: "nearest" });
    };
    return button(text, put, { class: "solution", title: "Show on the board" });
  };
  find("#solutions").replaceChildren(...solutions.map(each), near);
}

/**
 * @param {BoardView} view
 * @param {Replies["explain"]} explanation
 */
function showExplanation(view, { level, preface, conclusion, squares, frames }) {
  let at = 0;
  const goTo = (/** @type {number} */ wanted) => {
    at = Math.max(0, Math.min(frames.length, wanted));
    const now = [...squares];
    for (const [slot, square] of frames.slice(0, at).flatMap(({ changes }) => changes)) now[slot] = square;
    view.update(now);
    view.mark("lit", frames[at - 1]?.focus ?? {});
    find("#step-count").textContent = at === 0 ? counted(frames.length, "step") : `Step ${at} of ${frames.length}`;
    find("#step-text").textContent =
      items[at - 1]?.textContent ??
      `${find("#verdict").textContent}. Step through the reasoning, and watch the board fill.`;
    find("#step-back").ariaDisabled = String(at === 0);
    find("#step-next").ariaDisabled = String(at === frames.length);
    for (const [index, item] of items.entries()) item.ariaCurrent = index + 1 === at ? "step" : null;
  };
  const items = frames.map(({ text, depth }, index) => {
    const jump = () => {
      goTo(index + 1);
      reveal();
    };
    return make("li", { "--depth": Math.min(depth, 4) }, button(unbroken(text), jump, { class: "plain" }));
  });
  const heading = make("h2", {}, "Explanation ", level ? make("span", { class: "chip" }, capital(level)) : "");
  find("#explanation").replaceChildren(
    heading,
    preface ? make("p", {}, preface) : "",
    make("ol", { class: "steps" }, ...items),
    make("p", {}, conclusion),
  );
  find("#stepper").hidden = frames.length === 0;
  step = (by) => goTo(at + by);
  goTo(0);
}

function request() {
  if (source.text.trim() === "") source.text = source.box.placeholder;
  source.clearError();
  return { text: source.text, options: fieldsOf(form) };
}

async function solve() {
  control.abort();
  control = new AbortController();
  const [mine, puzzle] = [control, request()];
  for (const part of findAll("#solved, #findings")) part.hidden = true;
  /** @type {BoardView} */
  let view;
  try {
    view = showReading(await ask("read", puzzle, mine));
  } catch (error) {
    return source.showError(error);
  }
  reveal();
  try {
    showSolutions(view, await ask("solve", puzzle, mine));
    showExplanation(view, await ask("explain", puzzle, mine));
    reveal();
  } catch (error) {
    if (mine !== control || !(error instanceof Error)) return;
    if (find("#verdict").textContent === "Solving…") find("#verdict").textContent = "Not solved";
    find("#explanation").replaceChildren(make("p", {}, isCancelled(error) ? "Cancelled." : error.message));
  }
}

/** @param {string} text */
function solveText(text) {
  source.text = text;
  return solve();
}

onSubmit(form, solve);
onClick("#solve-play", () => game.turnTo("open", request()).catch((error) => source.showError(error)));
onClick("#solve-open", () => pickFile(solveText));
onClick("#step-back", () => step(-1));
onClick("#step-next", () => step(1));
find("#solved").addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
});
find("#examples").append(
  ...Object.entries(EXAMPLES).map(([name, text]) => button(name, () => solveText(text), { class: "link" })),
);
