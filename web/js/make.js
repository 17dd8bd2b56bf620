// The Make page: graded puzzles to play or to print.

/** @import { Reading } from "./types.js" */
import { BoardView } from "./board.js";
import { button, capital, counted, fieldsOf, find, make, onClick, onSubmit } from "./dom.js";
import { ask } from "./engine.js";
import { download, downloadPdf } from "./files.js";
import * as game from "./game.js";
import { clearNotice, report } from "./notice.js";
import { RecipeForm } from "./recipe.js";
import { keepDraft } from "./store.js";

export const order = new RecipeForm("#make-form", { kind: "alphametic" });
const sheet = find("#sheet-form", HTMLFormElement);
/** @type {string[]} */
let texts = [];

/**
 * @param {Reading} reading
 * @param {number} index
 */
function card({ puzzle, board, squares, level }, index) {
  const view = new BoardView(board.kind === "grid" ? board : { ...board, carries: [] }, {
    candidates: false,
    label: puzzle,
  });
  view.update(squares);
  const play = button("Play", () => game.turnTo("open", { text: puzzle }).catch(report), {
    "aria-label": `Play puzzle ${index + 1}`,
  });
  const heading = [make("b", {}, String(index + 1)), make("span", { class: "chip" }, capital(level ?? "")), play];
  return make("li", { class: "card" }, make("div", { class: "heading" }, ...heading), view.element);
}

async function makePuzzles() {
  clearNotice();
  const { puzzles, notes } = await ask("make", { ...game.seeded(order.recipe), count: fieldsOf(order.form).count });
  texts = puzzles.map(({ puzzle }) => puzzle);
  find("#made").replaceChildren(...puzzles.map(card));
  const made = `made ${counted(puzzles.length, "puzzle")}${puzzles.length > 1 ? ", each" : ""} with exactly one solution`;
  find("#made-note").textContent = [made, ...notes].map((note) => `${capital(note)}.`).join(" ");
  sheet.hidden = false;
  sheet.scrollIntoView({ block: "nearest" });
}

keepDraft(find("#make-words", HTMLTextAreaElement));
onSubmit(order.form, () => makePuzzles().catch(report));
onSubmit(sheet, () => downloadPdf("worksheet.pdf", texts, fieldsOf(sheet)).catch(report));
onClick("#made-text", () => download("puzzles.txt", `${texts.join("\n\n")}\n`));
