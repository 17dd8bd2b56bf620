// The Make page: graded puzzles to play or to print.

/** @import { MadeSet } from "./made-sets.js" */
/** @import { Reading } from "./types.js" */
import { BoardView } from "./board.js";
import { button, capital, counted, fieldsOf, fillIn, find, make, onClick, onSubmit, rated } from "./dom.js";
import { ask } from "./engine.js";
import { download, downloadPdf } from "./files.js";
import * as game from "./game.js";
import { keepSet, keptSets, lastShown, markShown } from "./made-sets.js";
import { order, sheet } from "./make-form.js";
import { clearNotice, report, sentence } from "./notice.js";

const earlier = make("select");
const earlierField = make("label", { hidden: "" }, "Sets made in this browser", earlier);
find("#made-note").before(earlierField);

/** @type {MadeSet | undefined} */
let shown;
/** @type {AbortController | undefined} that of the latest request for a set */
let latest;

/** Cancels the request before, so that it can't arrive later and replace this one's set. */
function takeTurn() {
  latest?.abort();
  latest = new AbortController();
  return latest;
}

/**
 * @param {MadeSet["puzzles"][number]} listed
 * @param {Reading} reading
 * @param {number} number
 */
function card(listed, { puzzle, board, squares }, number) {
  const view = new BoardView(board.kind === "grid" ? board : { ...board, carries: [] }, {
    candidates: false,
    label: puzzle,
  });
  view.update(squares);
  const play = button("Play", () => game.turnTo("open", { text: puzzle }).catch(report), {
    "aria-label": `Play puzzle ${number}`,
  });
  const heading = [make("b", {}, String(number)), make("span", { class: "chip" }, rated(listed)), play];
  // The board alone does not show a question, a phrase or a rule of the puzzle's own.
  const hasRules = board.kind !== "grid" && /; (?!\S+ = \d+(;|$))|\n(base|decode) /.test(puzzle);
  const remark = listed.change ? `${capital(listed.change)}.` : hasRules && board.rule;
  const remarks = remark ? [make("p", { class: "examples" }, remark)] : [];
  return make("li", { class: "card" }, make("div", { class: "heading" }, ...heading), view.element, ...remarks);
}

function listSets() {
  const entry = (/** @type {MadeSet} */ { made, puzzles, sheet }) => {
    const when = new Date(made).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
    const printed = sheet ? `, printed${"title" in sheet ? ` as “${sheet.title}”` : ""}` : "";
    return make("option", { value: made }, `${when}: ${counted(puzzles.length, "puzzle")}${printed}`);
  };
  earlier.replaceChildren(...keptSets().map(entry));
  earlier.value = String(shown?.made);
  earlierField.hidden = earlier.length < 2;
}

/**
 * @param {MadeSet} set
 * @param {Reading[]} readings
 */
function show(set, readings) {
  shown = set;
  markShown(set);
  find("#made").replaceChildren(...set.puzzles.map((it, index) => card(it, readings[index], index + 1)));
  const count = set.puzzles.length;
  const fairness = set.puzzles.some(({ puzzle }) => /\bfind /.test(puzzle)) ? "answer" : "solution";
  const made = `made ${counted(count, "puzzle")}${count > 1 ? ", each" : ""} with exactly one ${fairness}`;
  find("#made-note").textContent = [made, ...set.notes].map(sentence).join(" ");
  sheet.hidden = false;
  listSets();
}

/** @param {MadeSet | undefined} set */
async function reopen(set) {
  if (!set) return listSets();
  const control = takeTurn();
  const readings = [];
  for (const { puzzle } of set.puzzles) readings.push(await ask("read", { text: puzzle }, control));
  if (set.sheet) {
    sheet.reset();
    fillIn(sheet, set.sheet);
  }
  show(set, readings);
}

async function makePuzzles() {
  clearNotice();
  const { recipe, count } = order;
  const { seed } = game.seeded(recipe);
  const { phrase, theme, words } = recipe;
  const { puzzles, notes } = await (recipe.kind === "compose"
    ? ask("compose", { phrase, options: { count, seed, theme, words } }, takeTurn())
    : ask("make", { recipe, seed, count }, takeTurn()));
  const listed = puzzles.map(({ puzzle, level, grade, change }) => ({ puzzle, level, grade, change }));
  const set = { made: Date.now(), puzzles: listed, notes };
  keepSet(set);
  show(set, puzzles);
  sheet.scrollIntoView({ block: "nearest" });
}

/** @param {string} name */
async function print(name) {
  const [set, options] = [shown, fieldsOf(sheet)];
  if (!set) return;
  clearNotice();
  await downloadPdf(name, texts(), options);
  set.sheet = options;
  keepSet(set);
  listSets();
}

function texts() {
  return shown?.puzzles.map(({ puzzle }) => puzzle) ?? [];
}

/** Readies the view, with the set that was there before a reload. */
export async function showMake() {
  await order.listThemes();
  if (!latest) await reopen(lastShown());
}

onSubmit(order.form, () => makePuzzles().catch(report));
sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  print(`worksheet.${event.submitter?.getAttribute("value") ?? "pdf"}`).catch(report);
});
earlier.addEventListener("change", () =>
  reopen(keptSets().find(({ made }) => String(made) === earlier.value)).catch(report),
);
onClick("#made-text", () => download("puzzles.txt", `${texts().join("\n\n")}\n`));
