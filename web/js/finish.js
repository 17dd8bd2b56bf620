// The end of a game, and what to play next.

/** @import { Panel } from "./panel.js" */
/** @import { Recipe } from "./recipe.js" */
/** @import { Board, Save, State } from "./types.js" */
import { onwardFrom } from "./course.js";
import { button, clock, find, make } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import * as game from "./game.js";
import { copyLink } from "./link.js";
import { report } from "./notice.js";
import { say } from "./words.js";

const CONFETTI_PIECES = 48;
const CONFETTI_MS = 4000;

export function celebrate() {
  const confetti = make("div", { class: "confetti", "aria-hidden": "true" });
  for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
    const look = { "--x": Math.random(), "--delay": Math.random(), "--hue": piece * 47 };
    confetti.append(make("i", look, "+−×÷="[piece % 5]));
  }
  find("#play").append(confetti);
  setTimeout(() => confetti.remove(), CONFETTI_MS);
}

/**
 * How to make more of a puzzle that was not made here.
 * @param {Board} board
 * @returns {Recipe}
 */
function recipeLike({ kind, size, bank, slots }) {
  if (kind === "grid") return { kind, size };
  if (kind === "cross-math") return { kind, bank: bank !== null };
  if (["multiplication", "division", "root"].includes(kind)) {
    return { kind, skeleton: slots.some(({ role }) => role === "blank") };
  }
  return { kind };
}

/** @param {State} state */
function suggestions({ game: { grade, level }, board, shown, top_grade }) {
  const same = game.origin.recipe ?? { ...recipeLike(board), level: level ?? undefined };
  const starting = (/** @type {Recipe} */ recipe) => () => game.turnToNew(recipe).catch(report);
  const buttons = [button(say("web-next-puzzle"), starting(same))];
  if (grade && grade < top_grade && !shown) {
    const harder = { ...same, level: undefined, sets: undefined, technique: undefined, grade: grade + 1 };
    buttons.push(button(say("web-try-grade", { grade: grade + 1 }), starting(harder)));
  }
  return buttons;
}

/** @param {Save} save */
function praise({ seconds, hints, revealed }) {
  const time = clock(seconds);
  if (revealed && hints > 0) {
    return say("web-finish-hints-and-look", { time, hints });
  }
  if (revealed) return say("web-finish-look", { time });
  if (hints > 0) return say("web-finish-hints", { time, hints });
  if (game.origin.lesson?.part === 0) return say("web-finish-guided");
  return say("web-finish-alone", { time });
}

/**
 * @param {Panel} panel
 * @param {State} state
 */
export async function finish(panel, state) {
  const { shown, phrase } = state;
  const title = shown ? say("web-finish-shown") : say("web-finish-solved");
  const text = shown ? say("web-finish-shown-body") : praise(state.game);
  const body = [make("p", {}, text)];
  if (phrase) body.push(make("p", {}, phrase));
  const offer = (/** @type {HTMLElement[]} */ actions) => {
    actions.at(-1)?.classList.add("primary");
    panel.show({ tone: "finish", title, body, actions });
  };
  const { lesson } = game.origin;
  if (isEmbedded) {
    const more = make("a", { href: ".", target: "_blank", class: "button" }, say("web-more-puzzles"));
    offer([button(say("web-restart"), () => game.play({ do: "restart" }).catch(report)), more]);
  } else if (lesson) {
    offer([]);
    const onward = await onwardFrom(lesson);
    if (game.state === state) offer(onward);
  } else {
    offer([button(say("web-copy-link"), copyLink), ...suggestions(state)]);
  }
}
