// The Play page: draws the game in hand.

/** @import { Move } from "./game.js" */
/** @import { State } from "./types.js" */
import { BoardView } from "./board.js";
import { check, listSets, notRight, refuse } from "./coach.js";
import { button, capital, clock, find, findAll, make, onClick, rated } from "./dom.js";
import { celebrate, finish } from "./finish.js";
import * as game from "./game.js";
import { Hints } from "./hints.js";
import { Input } from "./input.js";
import { Panel } from "./panel.js";
import { Stage } from "./scroller.js";
import { settings, watchSettings } from "./store.js";

const page = find("#play");
const pad = find("#pad");
const KEEP_CLOCK_EVERY_S = 5;

/** @type {{ view: BoardView, input: Input, panel: Panel, hints: Hints } | null} */
let table = null;

/** @param {unknown} task */
function coached(task) {
  Promise.resolve(task).catch((error) => table && refuse(table.panel, error));
}

/** @param {Move} move */
function play(move) {
  const announce = (/** @type {State} */ { squares }) => {
    const slots = move.slot === undefined ? [] : [move.slot];
    const said = slots.map((slot) => table?.view.describe(slot, squares[slot]));
    find("#spoken").textContent = said[0] ?? `Done: ${move.do.replaceAll("-", " ")}`;
  };
  coached(game.play(move).then(announce));
}

/** @param {State} state */
function lay({ board, game: save, sets }) {
  const view = new BoardView(board, { live: true });
  const stage = new Stage(view);
  const redraw = () => game.state && view.update(game.state.squares, game.state.sums);
  const panel = new Panel(stage, () => input.focus(), redraw);
  const hints = new Hints(panel, coached);
  const input = new Input(view, {
    // The first digit of two waits for the second, and the game may be left meanwhile.
    play: (move) => table?.view === view && play(move),
    listSets: (sum) => coached(listSets(panel, sum, play)),
    hint: () => hints.next(),
    dismiss: () => game.state?.solved || panel.clear(),
    choosesFirst: () => settings.choosing || Boolean(game.origin.lesson),
    redraw: drawSelection,
  });
  find("#board").replaceChildren(stage.element);
  find("#game-name").textContent = save.title ?? board.name;
  find("#rule").textContent = board.rule;
  // A phone has room for the grade alone.
  const [level, grade] = [save.level && capital(save.level), save.grade && `grade ${save.grade}`];
  const rating = level && grade ? [make("span", { class: "wide" }, `${level} · `), grade] : [rated(save)];
  find("#game-level").replaceChildren(...rating);
  if (sets) find("#game-level").append(make("span", { class: "wide" }, `${save.level ? " · " : ""}${sets} sets`));
  find("#game-level").hidden = !save.level && !sets;
  find("#sum-tip").hidden = board.kind !== "grid";
  find("#dock").hidden = false;
  panel.clear();
  return { view, input, panel, hints };
}

/** The chosen slot, and the pad, which is also the strip of digits used. */
function drawSelection() {
  if (!table || !game.state) return;
  const { view, input } = table;
  const { board, squares } = game.state;
  const { slot, sum, striking } = input;
  view.mark("chosen", { slots: slot === undefined ? [] : [slot], sums: sum === undefined ? [] : [sum] });
  find("#strike").ariaPressed = String(striking);
  pad.classList.toggle("striking", striking);

  const options = slot === undefined ? [] : board.slots[slot].options;
  const digits = [...board.numerals.keys()].slice(board.kind === "grid" ? 1 : 0);
  if (pad.dataset.digits !== digits.join()) {
    pad.dataset.digits = digits.join();
    pad.style.setProperty("--keys", String(Math.ceil(digits.length / Math.ceil(digits.length / 10))));
    pad.style.setProperty("--wide-keys", String(board.kind === "grid" ? board.size : 5));
    pad.replaceChildren(...digits.map((digit) => button("", () => table?.input.write(digit), { "data-key": digit })));
  }
  for (const key of findAll("button", pad)) {
    const digit = Number(key.dataset.key);
    const owners = board.slots.filter(
      ({ role }, at) => squares[at].digit === digit && ["cell", "letter"].includes(role),
    );
    const struck = slot !== undefined && options.includes(digit) && !squares[slot].candidates.includes(digit);
    const tag = owners.map(({ role, name }) => (role === "cell" ? "✓" : name)).join("");
    key.replaceChildren(make("b", {}, board.numerals[digit]), make("small", {}, tag));
    const notes = [
      owners.length > 0 && `used by ${owners.map(({ label }) => label).join(" and ")}`,
      struck && "struck out",
    ];
    key.ariaLabel = [board.numerals[digit], ...notes].filter(Boolean).join(", ");
    key.classList.toggle("used", owners.length > 0);
    key.classList.toggle("struck", struck);
    key.toggleAttribute("disabled", !options.includes(digit));
  }
}

function drawClock() {
  find("#timer").textContent = settings.timer && game.state ? clock(game.state.game.seconds) : "";
}

game.onChange((state, isNew) => {
  if (isNew || !table) table = lay(state);
  const { view, panel, hints } = table;
  const { guesses, solved, shown } = state;
  const { moves, undone } = state.game;
  const wasSolved = page.classList.contains("solved");
  view.update(state.squares, state.sums);
  drawSelection();
  drawClock();
  find("#undo").ariaDisabled = String(undone === moves.length);
  find("#redo").ariaDisabled = String(undone === 0);
  if (guesses === 0 && find("#guess").contains(document.activeElement)) table.input.focus();
  find("#guess").hidden = guesses === 0 || solved;
  find("#guess-count").textContent = guesses > 1 ? `${guesses} guesses deep` : "Trying a guess";
  page.classList.toggle("solved", solved);

  if (solved) {
    coached(finish(panel, state));
    if (!wasSolved && !isNew && !shown) celebrate();
  } else if (state.hint) return;
  else if (panel.note?.follow) coached(panel.note.follow());
  else if (hints.isGuiding) {
    // Its note is about to be replaced, and the board should not jump meanwhile.
    if (panel.note?.tone !== "reasoning") panel.clear();
    hints.guide();
  } else if (state.full) notRight(panel);
  else panel.clear();
});

for (const tool of findAll("[data-move]")) tool.addEventListener("click", () => play({ do: tool.dataset.move ?? "" }));
onClick("#erase", () => table?.input.erase());
onClick("#strike", () => table?.input.toggleStriking());
onClick("#check", () => table && coached(check(table.panel)));
onClick("#hint", () => table?.hints.next());
watchSettings(drawClock);

document.addEventListener("keydown", (event) => {
  const isTyping = document.activeElement?.matches("input:not([type=checkbox])");
  const isElsewhere = page.hidden || document.querySelector("dialog[open]") || isTyping;
  const isScrolling = event.key.startsWith("Arrow") && document.activeElement?.matches(".words .box");
  if (!isElsewhere && !isScrolling && table?.input.key(event)) event.preventDefault();
});

setInterval(() => {
  const { state } = game;
  if (!state || state.solved || page.hidden || document.hidden) return;
  state.game.seconds += 1;
  drawClock();
  if (state.game.seconds % KEEP_CLOCK_EVERY_S === 0) game.keepClock();
}, 1000);
addEventListener("pagehide", game.keepClock);
document.addEventListener("visibilitychange", game.keepClock);
