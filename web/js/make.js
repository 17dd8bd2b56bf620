// The Make page: graded puzzles to play or to print.

/** @import { MadeSet } from "./made-sets.js" */
/** @import { Reading } from "./types.js" */
import { picture } from "./board.js";
import { button, fieldsOf, fillIn, find, findAll, make, onClick, onSubmit, show } from "./dom.js";
import { ask } from "./engine.js";
import { download, downloadSheet, pickFile, printed } from "./files.js";
import * as game from "./game.js";
import { keepSet, keptSets, lastShown, markShown } from "./made-sets.js";
import { order } from "./make-form.js";
import { rated } from "./names.js";
import { clearNotice, isCancelled, report, sentence } from "./notice.js";
import { forEngine } from "./recipe.js";
import { locale, say } from "./words.js";

const sheet = find("#sheet-form", HTMLFormElement);
const earlier = find("#earlier-sets", HTMLSelectElement);
const preview = find("#preview", HTMLDetailsElement);

/** @type {MadeSet | undefined} */
let shown;
/** @type {AbortController | undefined} that of the latest request for a set */
let latest;
let previewing = new AbortController();

/** Cancels the request before, so that it can't arrive later and replace this one's set. */
function takeTurn() {
  latest?.abort();
  latest = new AbortController();
  return latest;
}

/**
 * A puzzle's card, which shows its text until its board has been drawn.
 * @param {MadeSet["puzzles"][number]} listed
 * @param {number} number
 */
function card(listed, number) {
  const play = button(say("web-play"), () => game.turnTo("open", { text: listed.puzzle }).catch(report), {
    "aria-label": say("web-play-puzzle", { number }),
  });
  const chip = listed.level ? make("span", { class: "chip" }, rated(listed)) : "";
  const heading = make("div", { class: "heading" }, make("b", {}, String(number)), chip, play);
  const remark = make("p", { class: "examples" }, listed.change ? sentence(listed.change) : "");
  return make("li", { class: "card" }, heading, make("pre", {}, listed.puzzle), remark);
}

/**
 * @param {number} index
 * @param {Reading} reading
 */
function drawCard(index, { puzzle, board, squares, special_rule }) {
  const item = findAll("#made > li")[index];
  find("pre", HTMLElement, item).replaceWith(picture(board, squares, puzzle));
  // The board alone does not show a question, a phrase or a rule of the puzzle's own.
  find(".examples", HTMLElement, item).textContent ||= special_rule;
}

/** @param {MadeSet} set */
function setName({ made, puzzles, sheet: options }) {
  const when = new Date(made).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" });
  const name = say("web-set-name", { when, count: puzzles.length });
  if (!options) return name;
  if (!("title" in options)) return say("web-set-printed", { set: name });
  return say("web-set-printed-as", { set: name, title: String(options.title) });
}

function listSets() {
  earlier.replaceChildren(...keptSets().map((set) => make("option", { value: set.made }, setName(set))));
  earlier.value = String(shown?.made);
  find("#earlier-field").hidden = earlier.length < 2;
}

/** @param {MadeSet} set */
function summary({ puzzles, opened, document }) {
  const count = puzzles.length;
  if (document) return say("web-made-document");
  if (opened) return say("web-opened-set", { count });
  if (puzzles.some(({ puzzle }) => /\bfind /.test(puzzle))) {
    return say("web-made-with-answers", { count });
  }
  return say("web-made-with-solutions", { count });
}

/** @param {MadeSet} set */
function showSet(set) {
  shown = set;
  markShown(set);
  // A sheet's options belong to its set. Only the paper in the printer stays the same.
  const { paper } = fieldsOf(sheet);
  sheet.reset();
  fillIn(sheet, { paper, ...set.sheet });
  find("#made").replaceChildren(...set.puzzles.map((listed, index) => card(listed, index + 1)));
  find("#made-note").textContent = summary(set);
  find("#made-remarks p").textContent = set.notes.map(sentence).join(" ");
  find("#made-remarks summary").textContent = say("web-set-notes", { count: set.notes.length });
  find("#made-remarks").hidden = set.notes.length === 0;
  find("#made-text").hidden = Boolean(set.document);
  find("#made-pages").replaceChildren();
  find("#make").classList.add("has-set");
  sheet.hidden = false;
  listSets();
  showPreview();
}

/** @param {MadeSet | undefined} set */
async function reopen(set) {
  if (!set) return;
  const control = takeTurn();
  showSet(set);
  for (const [index, { puzzle }] of set.puzzles.entries()) {
    try {
      drawCard(index, await ask("read", { text: puzzle }, control));
    } catch (error) {
      if (isCancelled(error) || !(error instanceof Error)) return;
      findAll("#made .examples")[index].textContent = error.message;
    }
  }
}

/**
 * Lists the puzzles of a file, to play or to print.
 * @param {string[]} texts
 */
export async function openSet(texts) {
  const set = { made: Date.now(), puzzles: texts.map((puzzle) => ({ puzzle })), notes: [], opened: true };
  keepSet(set);
  const drawing = reopen(set);
  show("make");
  await drawing;
}

/** @param {string} document in Markdown */
async function makeDocument(document) {
  // A fault in it is reported before it takes the place of the set that is shown.
  await printed({ document, options: {} }, "preview", takeTurn());
  const set = { made: Date.now(), puzzles: [], notes: [], document };
  keepSet(set);
  preview.open = true;
  showSet(set);
}

async function makePuzzles() {
  const { recipe, count } = order;
  const { phrase, theme, words } = recipe;
  const seed = game.newSeed();
  const { puzzles, notes } = await (recipe.kind === "compose"
    ? ask("compose", { phrase, options: { count, seed, theme, words } }, takeTurn())
    : ask("make", { recipe: forEngine(recipe), seed, count }, takeTurn()));
  const listed = puzzles.map(({ reading, level, grade, change }) => ({ puzzle: reading.puzzle, level, grade, change }));
  const set = { made: Date.now(), puzzles: listed, notes };
  keepSet(set);
  showSet(set);
  for (const [index, { reading }] of puzzles.entries()) drawCard(index, reading);
}

/** @param {MadeSet} set */
function jobFor({ puzzles, document }) {
  return { puzzles: puzzles.map(({ puzzle }) => puzzle), document, options: fieldsOf(sheet) };
}

/**
 * @param {BlobPart} svg
 * @param {string} description
 */
async function pageImage(svg, description) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = make("img", { src, alt: description });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return image;
}

/** Shows the sheet's first page, while the preview is unfolded. */
async function showPreview() {
  const holder = find("div", HTMLElement, preview);
  previewing.abort();
  previewing = new AbortController();
  holder.replaceChildren();
  if (!shown || !preview.open || !sheet.checkValidity()) return;
  try {
    const [page] = await printed(jobFor(shown), "preview", previewing);
    holder.replaceChildren(await pageImage(page, say("web-preview-alt")));
  } catch (error) {
    if (error instanceof Error && !isCancelled(error)) holder.replaceChildren(error.message);
  }
}

/** @param {"pdf" | "docx"} format */
async function printSet(format) {
  const set = shown;
  if (!set) return;
  const job = jobFor(set);
  clearNotice();
  await downloadSheet("worksheet", job, format);
  markPrinted(set, job.options);
}

/**
 * Keeps a sheet's options with its set, so that its key can be printed again.
 * @param {MadeSet} set
 * @param {object} options
 */
function markPrinted(set, options) {
  set.sheet = options;
  keepSet(set);
  listSets();
}

/**
 * Prints the worksheet through the browser, which has fonts for every script.
 * @param {MadeSet} set
 */
async function printInBrowser(set) {
  const job = jobFor(set);
  const pages = await printed(job, "pages");
  find("#made-pages").replaceChildren(...(await Promise.all(pages.map((page) => pageImage(page, "")))));
  markPrinted(set, job.options);
  print();
}

/** Readies the view, with the set that was there before a reload. */
export async function showMake() {
  await Promise.all([order.listChoices(), latest ? null : reopen(lastShown())]);
}

onSubmit(order.form, () => {
  const { kind, document } = order.recipe;
  clearNotice();
  const making = kind === "document" ? makeDocument(String(document)) : makePuzzles();
  making.then(() => find("#made-side").scrollIntoView(), report);
});
sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  printSet(event.submitter?.getAttribute("value") === "docx" ? "docx" : "pdf").catch(report);
});
sheet.addEventListener("change", showPreview);
preview.addEventListener("toggle", showPreview);
earlier.addEventListener("change", () => reopen(keptSets().find(({ made }) => String(made) === earlier.value)));
onClick("#made-print", () => shown && sheet.reportValidity() && printInBrowser(shown).catch(report));
onClick("#open-document", () =>
  pickFile(({ text }) => {
    const box = find("#make-document", HTMLTextAreaElement);
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }),
);
onClick("#made-text", () => {
  const texts = shown?.puzzles.map(({ puzzle }) => puzzle) ?? [];
  download("puzzles.txt", `${texts.join("\n\n")}\n`);
});
