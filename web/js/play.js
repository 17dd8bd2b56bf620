// The Play page: draws the game in hand.

/** @import { Move } from "./game.js" */
/** @import { State } from "./types.js" */
import { BoardView, takesNumber } from "./board.js";
import { Checker, listSets, notRight, refuse } from "./coach.js";
import { clock, DOUBLE_TAP_MS, find, findAll, make, onClick } from "./dom.js";
import { celebrate, finish } from "./finish.js";
import * as game from "./game.js";
import { Hints } from "./hints.js";
import { Input } from "./input.js";
import { boardName, gameName, gradeName, levelName, rated } from "./names.js";
import { Pad } from "./pad.js";
import { Panel } from "./panel.js";
import { Stage } from "./scroller.js";
import { settings, watchSettings } from "./store.js";
import { say } from "./words.js";

const page = find("#play");
const KEEP_CLOCK_EVERY_S = 5;

/** @type {{ view: BoardView, input: Input, pad: Pad, panel: Panel, hints: Hints, checker: Checker } | null} */
let parts = null;

/** @param {unknown} task whose failure the panel reports */
function reportFailure(task) {
  Promise.resolve(task).catch((error) => parts && refuse(parts.panel, error));
}

/** @param {Move} move */
function play(move) {
  const { slot } = move;
  if (slot === undefined) parts?.input.endNumber();
  const announce = (/** @type {State} */ { squares }) => {
    const described = slot === undefined ? undefined : parts?.view.describe(slot, squares[slot]);
    find("#spoken").textContent = described ?? say("web-move-made");
  };
  reportFailure(game.play(move).then(announce));
}

/** @param {State} state */
function drawHeading({ board, game: save, sets }) {
  const chip = find("#game-level");
  const wide = (/** @type {string} */ text) => make("span", { class: "wide" }, text);
  find("#game-name").textContent = gameName(game.origin, save.title, boardName(board));
  find("#rule").textContent = board.rule;
  // A phone has room for the grade alone.
  if (save.level && save.grade) chip.replaceChildren(wide(`${levelName(save.level)} · `), gradeName(save.grade));
  else chip.replaceChildren(rated(save));
  if (sets && save.level) chip.append(wide(` · ${say("web-sets-figure", { figure: sets })}`));
  chip.hidden = !save.level;
}

/** @param {State} state */
function setUp(state) {
  const view = new BoardView(state.board, { live: true });
  const stage = new Stage(view);
  const redraw = () => game.state && view.update(checker.withMarks(game.state.squares), game.state.sums);
  const panel = new Panel(stage, () => input.focus(), redraw);
  const checker = new Checker(panel);
  const input = new Input(view, {
    // The first digit of two waits for the second, and the game may be left meanwhile.
    play: (move) => parts?.view === view && play(move),
    listSets: (sum) => reportFailure(listSets(panel, sum, play)),
    hint: () => hints.next(),
    dismiss: () => game.state?.solved || panel.clear(),
    choosesFirst: () => settings.choosing || Boolean(game.origin.lesson),
    redraw: drawSelection,
  });
  const hints = new Hints(panel, input, reportFailure);
  find("#board").replaceChildren(stage.element);
  drawHeading(state);
  find("#sum-tip").hidden = !state.board.sums.some((sum) => sum.has_sets);
  find("#candidate-tip").hidden = !view.element.querySelector(".candidate");
  find("#number-tip").hidden = !state.board.slots.some(takesNumber);
  find("#dock").hidden = false;
  panel.clear();
  return { view, input, pad: new Pad(view, input), panel, hints, checker };
}

/** The chosen slot, the mode and the pad. */
function drawSelection() {
  if (!parts || !game.state) return;
  const { view, input, pad } = parts;
  const { slot, sum, striking } = input;
  const hasNotes = slot !== undefined && takesNumber(view.board.slots[slot]);
  view.highlight("chosen", { slots: slot === undefined ? [] : [slot], sums: sum === undefined ? [] : [sum] });
  find("#strike").ariaPressed = String(striking);
  find("#strike span").textContent = hasNotes ? say("web-tool-note") : say("web-tool-strike");
  pad.draw(game.state.squares);
}

function drawClock() {
  find("#timer").textContent = settings.timer && game.state ? clock(game.state.game.seconds) : "";
}

/** @param {State} state */
function drawTools({ game: { moves, undone, guesses }, solved }) {
  const count = guesses.length;
  find("#undo").ariaDisabled = String(undone === moves.length);
  find("#redo").ariaDisabled = String(undone === 0);
  if (count === 0 && find("#guess").contains(document.activeElement)) parts?.input.focus();
  find("#guess").hidden = count === 0 || solved;
  find("#guess-count").textContent = say("web-guess-count", { count });
}

game.onChange((state, isNew) => {
  if (isNew || !parts) parts = setUp(state);
  const { panel, hints, checker, input } = parts;
  const wasSolved = page.classList.contains("solved");
  panel.redraw();
  drawSelection();
  drawClock();
  drawTools(state);
  page.classList.toggle("solved", state.solved);
  if (state.hint) return;

  reportFailure(checker.recheck());
  if (state.solved) {
    reportFailure(finish(panel, state));
    if (!wasSolved && !isNew && !state.shown) celebrate();
  } else if (hints.isGuiding && panel.note?.tone !== "sets") {
    // Its note is about to be replaced, and the board should not jump meanwhile.
    panel.element.ariaBusy = "true";
    hints.guide();
  } else if (panel.note?.follow) {
    reportFailure(panel.note.follow());
  } else if (state.full && !input.isTypingNumber) {
    notRight(panel);
  } else {
    panel.clear();
  }
});

for (const tool of findAll(".tools [data-move]")) {
  tool.addEventListener("click", () => play({ do: tool.dataset.move ?? "" }));
}
// Each of these ends one guess, and a double tap must not end two.
const guessEnders = findAll("#guess [data-move]");
for (const ender of guessEnders) {
  ender.addEventListener("click", () => {
    if (ender.ariaDisabled) return;
    play({ do: ender.dataset.move ?? "" });
    for (const each of guessEnders) each.ariaDisabled = "true";
    setTimeout(() => {
      for (const each of guessEnders) each.ariaDisabled = null;
    }, DOUBLE_TAP_MS);
  });
}
onClick("#erase", () => parts?.input.erase());
onClick("#strike", () => parts?.input.toggleStriking());
onClick("#check", () => reportFailure(parts?.checker.check()));
onClick("#hint", () => parts?.hints.next());
watchSettings(drawClock);

document.addEventListener("keydown", (event) => {
  const isTyping = document.activeElement?.matches("input:not([type=checkbox]), select, textarea");
  const isElsewhere = page.hidden || document.querySelector("dialog[open]") || isTyping;
  const isScrolling = event.key.startsWith("Arrow") && document.activeElement?.matches(".words .box");
  if (!isElsewhere && !isScrolling && parts?.input.key(event)) event.preventDefault();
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
