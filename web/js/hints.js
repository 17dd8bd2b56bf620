// A hint, a page at a time: where to look, each step or case of the reasoning, then the move.

/** @import { Note, Panel } from "./panel.js" */
/** @import { Hint, State } from "./types.js" */
import { button, findAll, make, unbroken } from "./dom.js";
import * as game from "./game.js";
import { squaresAfter } from "./walker.js";

/** The second tap of a double tap comes sooner than this, and would turn a page unread. */
const DOUBLE_TAP_MS = 400;

export class Hints {
  #isAsking = false;
  /** @type {number | undefined} the timer that runs while a new page ignores presses */
  #pause;

  /**
   * @param {Panel} panel
   * @param {(task: Promise<unknown>) => void} coached reports a task's failure
   */
  constructor(panel, coached) {
    this.panel = panel;
    this.coached = coached;
  }

  /** Turns the page of the hint that is showing, or asks for one. */
  next() {
    if (this.#takesPresses) this.coached(this.#wait(this.panel.note?.onward ?? (() => this.ask())));
  }

  get #takesPresses() {
    return this.#pause === undefined && !this.#isAsking;
  }

  /** Tells a screen reader when a press would be ignored. */
  #markButtons() {
    for (const it of findAll("#hint, #coach .onward")) it.ariaDisabled = this.#takesPresses ? null : "true";
  }

  /** @param {() => unknown} task */
  async #wait(task) {
    this.#isAsking = true;
    this.#markButtons();
    try {
      await task();
    } finally {
      this.#isAsking = false;
      this.#markButtons();
    }
  }

  get isGuiding() {
    return game.origin.lesson?.part === 0;
  }

  async ask() {
    if (game.state?.solved) return;
    const state = await game.consult("hint", { uncounted: this.isGuiding });
    if (state.hint) this.#look(state, state.hint);
  }

  /** Points to the next move of a lesson's guided puzzle, unasked. */
  guide() {
    // The moves that wait their turn may finish the puzzle, and then there is nothing to say.
    this.ask().catch(() => {});
  }

  /**
   * @param {Note} note
   * @param {string} label of the button that goes on
   * @param {string | null} [lesson]
   */
  #say(note, label, lesson) {
    const onward = button(label, () => this.next(), { class: "primary onward" });
    const aside = lesson ? make("a", { href: `#learn/${lesson}`, class: "link" }, "Lesson") : undefined;
    this.panel.say({ ...note, aside, actions: [...(note.actions ?? []), onward] });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#markButtons();
    }, DOUBLE_TAP_MS);
    this.#markButtons();
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   */
  #look(state, hint) {
    const { mistake, look, lesson } = hint;
    const { board } = state;
    // A sum's step may strike from every cell, and to light them all would point nowhere.
    const inSums = board.kind === "grid" ? hint.focus.sums.flatMap((sum) => board.sums[sum].cells) : [];
    const focus = inSums.length > 0 ? { ...hint.focus, slots: inSums } : hint.focus;
    const isTurn = this.isGuiding && !mistake;
    const title = mistake ? "A mistake first" : isTurn ? "Your turn" : "Where to look";
    const body = [make("p", {}, look, isTurn ? " Write what you find." : "")];
    const follow = this.isGuiding ? () => this.guide() : undefined;
    const onward = () => this.#reason(state, hint, 0);
    this.#say({ tone: "hint", title, body, focus, follow, onward }, "Show me why", lesson);
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   * @param {number} at which of its frames
   */
  #reason(state, hint, at) {
    const { lines, mistake } = hint;
    const { text, focus, lesson, case: row } = lines[at];
    const isLast = at === lines.length - 1;
    const turnTo = (/** @type {number} */ page) => () => this.#reason(state, hint, page);
    const count = lines.length > 1 ? `, ${at + 1} of ${lines.length}` : "";
    const title = row ? `Case ${row.number} of ${row.rows}` : `The reasoning${count}`;
    const actions = [
      ...(at > 0 ? [button("Back", turnTo(at - 1))] : []),
      ...(lines.length - at > 2 ? [button("Skip", turnTo(lines.length - 1))] : []),
    ];
    const onward = isLast ? () => this.#move(state, hint) : turnTo(at + 1);
    const label = isLast ? (mistake ? "Put it right" : "Make the move") : "Next";
    const body = [make("p", {}, unbroken(text))];
    this.#say({ tone: "reasoning", title, body, actions, focus, onward }, label, lesson ?? hint.lesson);
    this.panel.stage.view.update(squaresAfter(state.squares, lines.slice(0, at + 1)), state.sums);
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   */
  async #move(state, { after, result, changed, lesson }) {
    const { solved } = await game.follow(state.game, after);
    if (solved || this.isGuiding) return;
    const body = [make("p", {}, result)];
    this.#say({ tone: "hint", title: "The move", body, focus: { slots: changed } }, "Another hint", lesson);
  }
}
