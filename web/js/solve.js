// The Solve page: a puzzle's answer, how it was read, and its proof to walk through.

/** @import { Reading, Solutions, Walk } from "./types.js" */
import { button, fieldsOf, find, findAll, make, onClick, onSubmit, rated } from "./dom.js";
import { ask, cancellable } from "./engine.js";
import { pickFile } from "./files.js";
import * as game from "./game.js";
import { isCancelled, sentence } from "./notice.js";
import { Source } from "./source.js";
import { Walker } from "./walker.js";

const EXAMPLES = {
  "a classic": "SEND + MORE = MONEY",
  "a product": "ABCD * 4 = DCBA",
  "a grid": ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
};
/** A cancelled search sends no reply, so shorter ones go before the full one and their findings stay. */
const ROUNDS_MS = [300, 2000, undefined];

const form = find("#solve-form", HTMLFormElement);
const source = new Source("#solve-text");
const [verdict, explanation] = [find("#verdict"), find("#explanation")];
let control = new AbortController();

/** Results are about the text and the rules as they were. */
function dropResults() {
  control.abort();
  control = new AbortController();
  for (const part of findAll("#solve .result")) part.hidden = true;
}

/** @param {Reading} reading */
function showReading(reading) {
  const { title, notes, equations, board } = reading;
  const walker = new Walker(reading);
  find("#solve-board").replaceChildren(walker.element);
  find("#solve-rule").textContent = `${title ?? board.name}. ${board.rule}`;
  find("#solve-notes").replaceChildren(...notes.map((note) => make("p", { class: "notice" }, sentence(note))));
  find("#equations").textContent = equations.join("\n");
  verdict.textContent = "Solving…";
  find("#solutions").replaceChildren();
  for (const part of findAll("#solved, #findings")) part.hidden = false;
  if (getComputedStyle(find("#solved")).position !== "sticky") find("#findings").scrollIntoView();
  return walker;
}

/**
 * @param {Walker} walker
 * @param {Solutions} answer
 */
function showSolutions(walker, { near, readings, solutions }) {
  const shown = solutions.map(({ text, digits }) =>
    button(text, () => walker.showSolution(digits), { class: "solution", title: "Show on the board" }),
  );
  find("#solutions").replaceChildren(...shown, near && make("p", {}, near), ...source.nearButtons(readings));
}

/**
 * @param {Walker} walker
 * @param {Walk} walk
 */
function showExplanation(walker, walk) {
  const { level, preface, conclusion } = walk;
  explanation.replaceChildren(
    make("h2", {}, "Explanation ", level ? make("span", { class: "chip" }, rated(walk)) : ""),
    preface ? make("p", {}, preface) : "",
    walker.load(walk, "Step through the reasoning, and watch the board fill."),
    make("p", {}, conclusion),
  );
  explanation.hidden = false;
}

function request() {
  if (source.text.trim() === "") source.text = source.box.placeholder;
  source.clearError();
  return { text: source.text, options: fieldsOf(form) };
}

async function solve() {
  const puzzle = request();
  dropResults();
  const mine = control;
  /** @type {Walker} */
  let walker;
  try {
    walker = showReading(await ask("read", puzzle, mine));
  } catch (error) {
    return source.showError(error);
  }
  /** What to say if the work ends here. */
  let standing = "Not solved";
  const work = async () => {
    for (const milliseconds of ROUNDS_MS) {
      const answer = await ask("solve", { ...puzzle, milliseconds }, mine);
      showSolutions(walker, answer);
      const isFinal = answer.so_far === null || milliseconds === undefined;
      standing = isFinal ? answer.verdict : `Stopped with ${answer.so_far}`;
      if (isFinal) break;
    }
    verdict.textContent = standing;
    showExplanation(walker, await ask("explain", puzzle, mine));
  };
  await cancellable(mine, work).catch((error) => {
    if (mine !== control) return;
    verdict.textContent = standing;
    explanation.replaceChildren(make("p", {}, isCancelled(error) ? "Cancelled." : error.message));
    explanation.hidden = false;
  });
}

/** @param {string} text */
function solveText(text) {
  source.text = text;
  return solve();
}

onSubmit(form, solve);
form.addEventListener("input", dropResults);
onClick(
  "#solve-play",
  () => form.reportValidity() && game.turnTo("open", request()).catch((error) => source.showError(error)),
);
onClick("#solve-open", () => pickFile(solveText));
find("#examples").append(
  ...Object.entries(EXAMPLES).map(([name, text]) => button(name, () => solveText(text), { class: "link" })),
);
