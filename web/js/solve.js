// The Solve page: a puzzle's answer, how it was read, and its proof to walk through.

/** @import { FileText, Reading, Solutions, Walk } from "./types.js" */
import { isBackup } from "./backup.js";
import { filledWith, picture } from "./board.js";
import { button, fieldsOf, find, findAll, make, onClick, onSubmit } from "./dom.js";
import { ask, cancellable } from "./engine.js";
import { pickFile } from "./files.js";
import * as game from "./game.js";
import { openSet } from "./make.js";
import { boardName, rated } from "./names.js";
import { isCancelled, sentence } from "./notice.js";
import { Source } from "./source.js";
import { Walker } from "./walker.js";
import { say } from "./words.js";

const EXAMPLES = [
  ["web-example-classic", "SEND + MORE = MONEY"],
  ["web-example-product", "ABCD * 4 = DCBA"],
  ["web-example-grid", ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4"],
];
/** A cancelled search sends no reply, so shorter ones go before the full one and their findings stay. */
const ROUNDS_MS = [300, 2000, undefined];

const form = find("#solve-form", HTMLFormElement);
const source = new Source("#solve-text", "web-solve-reading");
const verdict = find("#verdict");
const explanation = find("#explanation");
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
  find("#solve-rule").textContent = `${sentence(title ?? boardName(board))} ${board.rule}`;
  find("#solve-notes").replaceChildren(...notes.map((note) => make("p", { class: "notice" }, sentence(note))));
  find("#equations").textContent = equations.join("\n");
  verdict.textContent = say("web-solving");
  find("#solve-count").textContent = "";
  find("#solutions").replaceChildren();
  for (const part of findAll("#solved, #findings")) part.hidden = false;
  if (getComputedStyle(find("#solved")).position !== "sticky") find("#findings").scrollIntoView();
  return walker;
}

/**
 * @param {Walker} walker
 * @param {Solutions} answer
 */
function showSolutions(walker, { readings, solutions }) {
  const list = find("#solutions");
  list.replaceChildren();
  for (const { text, values, remarks } of solutions) {
    const board = picture(walker.view.board, filledWith(values), text);
    board.removeAttribute("tabindex");
    const choice = button("", () => walker.showSolution(values), {
      class: "solution",
      title: say("web-show-on-board"),
    });
    choice.append(board, ...remarks.map((remark) => make("small", {}, remark)));
    list.append(choice);
  }
  list.append(...source.nearReadings(readings));
}

/**
 * @param {Walker} walker
 * @param {Walk} walk
 */
function showExplanation(walker, walk) {
  const { level, preface, conclusion } = walk;
  explanation.replaceChildren(
    make("h2", {}, say("web-explanation"), " ", level ? make("span", { class: "chip" }, rated(walk)) : ""),
    preface ? make("p", {}, preface) : "",
    walker.load(walk, say("web-walk-opening")),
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
  let standing = say("web-not-solved");
  const work = async () => {
    for (const milliseconds of ROUNDS_MS) {
      const answer = await ask("solve", { ...puzzle, milliseconds }, mine);
      showSolutions(walker, answer);
      standing = answer.verdict;
      if (answer.is_complete) {
        // The answer to a question leads, and the count of solutions stands beneath it.
        find("#solve-count").textContent = answer.answer ? answer.verdict : "";
        standing = answer.answer ?? answer.verdict;
        break;
      }
    }
    verdict.textContent = standing;
    showExplanation(walker, await ask("explain", puzzle, mine));
  };
  await cancellable(mine, work).catch((error) => {
    if (mine !== control) return;
    verdict.textContent = standing;
    explanation.replaceChildren(make("p", {}, isCancelled(error) ? say("web-cancelled") : error.message));
    explanation.hidden = false;
  });
}

/** @param {string} text */
function solveText(text) {
  source.replaceText(text);
  return solve();
}

/** @param {FileText} file */
function solveFile({ text, puzzles }) {
  if (isBackup(text)) throw new Error(say("web-export-is-no-puzzle"));
  return puzzles.length > 1 ? openSet(puzzles) : solveText(puzzles[0] ?? text);
}

onSubmit(form, solve);
form.addEventListener("input", dropResults);
onClick(
  "#solve-play",
  () => form.reportValidity() && game.turnTo("open", request()).catch((error) => source.showError(error)),
);
onClick("#solve-open", () => pickFile(solveFile));
find("#examples").append(
  ...EXAMPLES.map(([name, text]) => button(say(name), () => solveText(text), { class: "link" })),
);
