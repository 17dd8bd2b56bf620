// The Play page: draws the game in hand.

/** @import { Move } from "./game.js" */
/** @import { State } from "./types.js" */
import { BoardView } from "./board.js";
import { Coach, clock } from "./coach.js";
import { button, capital, find, findAll, make, onClick } from "./dom.js";
import * as game from "./game.js";
import { Input } from "./input.js";
import { copyLink } from "./menu.js";
import { report } from "./notice.js";
import { settings } from "./store.js";

const page = find("#play");
const pad = find("#pad");
const KEEP_CLOCK_EVERY_S = 5;

/** @type {{ view: BoardView, input: Input, coach: Coach } | null} */
let table = null;

/** @param {Promise<unknown> | undefined} task */
function coached(task) {
  task?.catch((error) => table?.coach.refuse(error));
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
function lay({ board, game: { title, level }, sets }) {
  const view = new BoardView(board, { live: true });
  const coach = new Coach(view, () => input.focus());
  const input = new Input(view, {
    play,
    listSets: (sum) => coached(coach.sets(sum, play)),
    hint: () => coached(coach.hint()),
    dismiss: () => coach.clear(),
    redraw: drawSelection,
  });
  find("#board").replaceChildren(view.element);
  find("#game-name").textContent = title ?? board.name;
  find("#rule").textContent = board.rule;
  find("#game-level").replaceChildren(capital(level ?? ""));
  if (sets) find("#game-level").append(make("span", { class: "wide" }, `${level ? " · " : ""}${sets} sets`));
  find("#game-level").hidden = !level && !sets;
  find("#sum-tip").hidden = board.kind !== "grid";
  find("#dock").hidden = false;
  return { view, input, coach };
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

function celebrate() {
  const piece = (/** @type {number} */ index) =>
    make("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": index * 47 }, "+−×÷="[index % 5]);
  const confetti = make("div", { class: "confetti", "aria-hidden": "true" }, ...[...Array(48).keys()].map(piece));
  page.append(confetti);
  setTimeout(() => confetti.remove(), 4000);
}

function drawClock() {
  find("#timer").textContent = settings.timer && game.state ? clock(game.state.game.seconds) : "";
}

game.onChange((state, isNew) => {
  if (isNew || !table) table = lay(state);
  const { view, coach } = table;
  const { moves, undone, checkpoint, revealed } = state.game;
  const wasSolved = page.classList.contains("solved");
  view.update(state.squares, state.sums);
  drawSelection();
  drawClock();
  find("#undo").ariaDisabled = String(undone === moves.length);
  find("#redo").ariaDisabled = String(undone === 0);
  if (checkpoint === null && find("#guess").contains(document.activeElement)) table.input.focus();
  find("#guess").hidden = checkpoint === null || state.solved;
  page.classList.toggle("solved", state.solved);

  if (state.solved) {
    const next = () => game.turnTo("new", game.seeded(settings.recipe)).catch(report);
    coach.finish(state, [button("Next puzzle", next, { class: "primary" }), button("Copy a link", copyLink)]);
    if (!wasSolved && !isNew && !revealed) celebrate();
  } else if (state.full && !state.hint) coach.notRight();
  else if (!state.hint) coach.clear();
});

for (const tool of findAll("[data-move]")) tool.addEventListener("click", () => play({ do: tool.dataset.move ?? "" }));
onClick("#erase", () => table?.input.erase());
onClick("#strike", () => table?.input.toggleStriking());
onClick("#check", () => coached(table?.coach.check()));
onClick("#hint", () => coached(table?.coach.hint()));

document.addEventListener("keydown", (event) => {
  const isElsewhere = page.hidden || document.querySelector("dialog[open]") || document.activeElement?.matches("input");
  const isScrolling = event.key.startsWith("Arrow") && document.activeElement?.matches(".words");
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
