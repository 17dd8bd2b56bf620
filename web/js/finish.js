// The end of a game, and what to play next.

/** @import { Panel } from "./panel.js" */
/** @import { Recipe } from "./recipe.js" */
/** @import { Board, State } from "./types.js" */
import { onwardFrom } from "./course.js";
import { button, clock, counted, find, make } from "./dom.js";
import * as game from "./game.js";
import { copyLink } from "./link.js";
import { report } from "./notice.js";

const TOP_GRADE = 10;

export function celebrate() {
  const piece = (/** @type {number} */ index) =>
    make("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": index * 47 }, "+−×÷="[index % 5]);
  const confetti = make("div", { class: "confetti", "aria-hidden": "true" }, ...[...Array(48).keys()].map(piece));
  find("#play").append(confetti);
  setTimeout(() => confetti.remove(), 4000);
}

/**
 * How to make more of a puzzle that was not made here.
 * @param {Board} board
 * @returns {Recipe}
 */
function recipeLike(board) {
  if (board.kind === "grid") return { kind: "grid", size: board.size };
  const skeleton = board.slots.some(({ role }) => role === "blank");
  const kind = { Multiplication: "multiplication", "Long division": "division", "Square root": "root" }[board.name];
  return kind ? { kind, skeleton } : { kind: skeleton ? "missing-digits" : "alphametic" };
}

/** @param {State} state */
function suggestions({ game: { grade, level }, board, shown }) {
  const same = game.origin.recipe ?? { ...recipeLike(board), level: level ?? undefined };
  const starting = (/** @type {Recipe} */ recipe) => () =>
    game.turnTo("new", game.seeded(recipe), { recipe }).catch(report);
  const next = [button("Next puzzle", starting(same))];
  if (grade && grade < TOP_GRADE && !shown) {
    const { level: _, sets: __, technique: ___, ...kind } = same;
    next.push(button(`Try grade ${grade + 1}`, starting({ ...kind, grade: grade + 1 })));
  }
  return next;
}

/**
 * @param {Panel} panel
 * @param {State} state
 */
export async function finish(panel, state) {
  const { shown, phrase } = state;
  const { seconds, hints, revealed } = state.game;
  const help = [hints > 0 && counted(hints, "hint"), revealed && "a look at the solution"].filter(Boolean);
  const { lesson } = game.origin;
  const how = help.length > 0 ? `, with ${help.join(" and ")}` : lesson?.part === 0 ? "" : ", without a hint";
  const text = shown
    ? "Undo or Start over, and you can still solve it yourself."
    : `You did it in ${clock(seconds)}${how}.`;
  const body = [text, phrase].flatMap((line) => (line ? [make("p", {}, line)] : []));
  const say = (/** @type {HTMLElement[]} */ actions) => {
    actions.at(-1)?.classList.add("primary");
    panel.say({ tone: "finish", title: shown ? "The solution" : "Solved!", body, actions });
  };
  if (!lesson) return say([button("Copy a link", copyLink), ...suggestions(state)]);
  say([]);
  const onward = await onwardFrom(lesson);
  if (game.state === state) say(onward);
}
