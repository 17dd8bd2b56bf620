// The panel beside the board: hints, a sum's sets, the check of the player's work and the finish.

/** @import { BoardView } from "./board.js" */
/** @import { Move } from "./game.js" */
/** @import { Focus, Hint, Line, State } from "./types.js" */
import { button, capital, closeButton, counted, find, make, unbroken } from "./dom.js";
import * as game from "./game.js";
import { isCancelled } from "./notice.js";

const panel = find("#coach");

/** @param {number} seconds */
export function clock(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** @param {Line} line */
function paragraph({ text, depth }) {
  return make("p", { class: depth > 0 ? "case" : undefined, "--depth": Math.min(depth, 4) }, unbroken(text));
}

export class Coach {
  /** @type {{ hint: Hint, stage: number } | null} */
  #shown = null;
  #asking = false;

  /**
   * @param {BoardView} view
   * @param {() => void} refocus gives the focus back to the board
   */
  constructor(view, refocus) {
    this.view = view;
    this.refocus = refocus;
    view.element.addEventListener("click", () => panel.firstElementChild?.classList.remove("fresh"));
  }

  /** @param {number[]} wrong the slots that a check has found wrong */
  #draw(wrong) {
    const { squares = [], sums } = game.state ?? {};
    this.view.update(
      squares.map((it, slot) => (wrong.includes(slot) ? { ...it, fault: "marked wrong" } : it)),
      sums,
    );
  }

  clear() {
    if (panel.contains(document.activeElement)) this.refocus();
    this.#shown = null;
    panel.replaceChildren();
    this.view.mark("lit", {});
    this.#draw([]);
  }

  /**
   * @param {"hint" | "sets" | "good" | "bad" | "finish"} tone
   * @param {string} title
   * @param {(Node | string)[]} body
   * @param {HTMLButtonElement[]} actions
   * @param {Partial<Focus>} focus
   */
  #say(tone, title, body, actions = [], focus = {}) {
    const hadFocus = panel.contains(document.activeElement);
    this.clear();
    const words = make("div", { class: "words" }, ...body);
    const note = make("div", { class: `note fresh ${tone}` }, make("h2", {}, title), words);
    if (actions.length > 0) note.append(make("div", { class: "actions" }, ...actions));
    if (tone !== "finish") note.append(closeButton(() => this.clear()));
    panel.append(note);
    if (words.scrollHeight > words.clientHeight) words.tabIndex = 0;
    if (hadFocus) actions[0]?.focus();
    this.view.mark("lit", focus);
  }

  /** @param {unknown} error */
  refuse(error) {
    if (error instanceof Error && !isCancelled(error)) this.#say("bad", "Not done", [make("p", {}, error.message)]);
  }

  /** Goes on to the next stage: where to look, why, then the move. */
  async hint() {
    if (this.#asking) return;
    const shown = this.#shown;
    const stage = (shown?.stage ?? 0) + 1;
    this.#asking = true;
    try {
      const hint = stage === 2 ? shown?.hint : (await game.consult("hint", { apply: stage === 3 })).hint;
      if (hint && !game.state?.solved) this.#showHint(hint, stage);
    } finally {
      this.#asking = false;
    }
  }

  /**
   * @param {Hint} hint
   * @param {number} stage
   */
  #showHint(hint, stage) {
    const next = (/** @type {string} */ label) => [
      button(label, () => this.hint().catch((error) => this.refuse(error)), { class: "primary" }),
    ];
    if (stage === 1) {
      this.#say(
        "hint",
        hint.mistake ? "A mistake first" : "Where to look",
        [make("p", {}, hint.look)],
        next("Show me why"),
      );
    } else if (stage === 2) {
      const action = next(hint.mistake ? "Put it right" : "Make the move");
      this.#say("hint", "The reasoning", hint.lines.map(paragraph), action, hint.focus);
    } else {
      this.#say("hint", "The move", [make("p", {}, hint.result)], next("Another hint"), { slots: hint.changed });
    }
    this.#shown = stage < 3 ? { hint, stage } : null;
  }

  async check() {
    const { wrong, text } = await game.consult("check");
    if (game.state?.solved) return;
    this.#say(wrong.length > 0 ? "bad" : "good", wrong.length > 0 ? "Not quite" : "So far, so good", [
      make("p", {}, text),
    ]);
    this.#draw(wrong);
  }

  /**
   * @param {number} sum
   * @param {(move: Move) => unknown} play
   */
  async sets(sum, play) {
    const { all, fitting, sets } = await game.consult("sets", { sum });
    if (this.view.board.kind !== "grid" || game.state?.solved) return;
    const { name, cells, signs, total } = this.view.board.sums[sum];
    const items = sets.map(({ numbers, fits }) => {
      const text = numbers
        .map((number, place) => `${number} ${signs[place] ?? ""}`)
        .join(" ")
        .trim();
      return make("li", {}, fits ? text : make("s", {}, text, make("span", { class: "unseen" }, ", ruled out")));
    });
    const list = make("ul", { class: "set-list", "--length": cells.length }, ...items);
    const more = all > sets.length ? [make("p", {}, `The first ${sets.length} are listed.`)] : [];
    const count =
      fitting === all ? counted(all, "set") : `${fitting.toLocaleString("en")} of ${counted(all, "set")} left`;
    const actions = [
      button("Strike out the rest", () => play({ do: "narrow", sum }), { class: "primary" }),
      button("Restore", () => play({ do: "restore", sum })),
    ];
    this.#say("sets", `${capital(name)} = ${total}: ${count}`, [list, ...more], actions, { slots: cells, sums: [sum] });
  }

  notRight() {
    this.#say("bad", "Full, but not right", [make("p", {}, "Something doesn’t add up. Check shows where.")]);
  }

  /**
   * @param {State} state
   * @param {HTMLButtonElement[]} actions
   */
  finish({ game: { seconds, hints, revealed }, phrase }, actions) {
    const help = hints === 0 ? "without a hint" : `with ${counted(hints, "hint")}`;
    const text = revealed ? "Undo takes you back to where you were." : `You did it in ${clock(seconds)}, ${help}.`;
    const body = [text, phrase].flatMap((line) => (line ? [make("p", {}, line)] : []));
    this.#say("finish", revealed ? "The solution" : "Solved!", body, actions);
  }
}
