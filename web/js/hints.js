// A hint, a page at a time: where to look, each step or case of the reasoning, then the move.
// In a lesson's guided puzzle the first page comes unasked, and says what to tap.

/** @import { Input } from "./input.js" */
/** @import { Note, Panel } from "./panel.js" */
/** @import { Hint, State, Task } from "./types.js" */
import { takesNumber } from "./board.js";
import { button, DOUBLE_TAP_MS, find, findAll, make, unbroken } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import * as game from "./game.js";
import { squaresAfter } from "./walker.js";
import { listed, say } from "./words.js";

/** @type {Record<Task["do"], string | null>} the control that each of the guide's tasks starts with */
const CONTROLS = {
  write: null,
  "write-on": null,
  strike: "#strike",
  "bring-back": "#strike",
  erase: "#erase",
  guess: "#begin-guess",
  try: null,
  "go-back": "#go-back",
};

export class Hints {
  #isAsking = false;
  /** @type {number | undefined} the timer that runs while a new page ignores presses */
  #pause;

  /**
   * @param {Panel} panel
   * @param {Input} input
   * @param {(task: Promise<unknown>) => void} reportFailure
   */
  constructor(panel, input, reportFailure) {
    this.panel = panel;
    this.input = input;
    this.reportFailure = reportFailure;
  }

  /** Turns the page of the hint that is showing, or asks for one. */
  next() {
    if (this.#takesPresses) this.reportFailure(this.#wait(this.panel.note?.onward ?? (() => this.ask())));
  }

  get #takesPresses() {
    return this.#pause === undefined && !this.#isAsking;
  }

  /** Tells a screen reader when a press would be ignored. */
  #markButtons() {
    for (const control of findAll("#hint, #coach .onward")) control.ariaDisabled = this.#takesPresses ? null : "true";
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
    const state = await game.consult("hint", { guiding: this.isGuiding });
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
  #show(note, label, lesson) {
    const onward = button(label, () => this.next(), { class: this.isGuiding ? "onward" : "primary onward" });
    const hasLink = lesson && !isEmbedded;
    const aside = hasLink ? make("a", { href: `#learn/${lesson}`, class: "link" }, say("web-lesson")) : undefined;
    this.panel.show({ ...note, aside, actions: [...(note.actions ?? []), onward] });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#markButtons();
    }, DOUBLE_TAP_MS);
    this.#markButtons();
  }

  /**
   * What the guide tells a child to tap.
   * @param {Task} task
   */
  #instruction({ do: action, slot, values }) {
    const { view } = this.panel.stage;
    const numbers = listed(values.map((value) => view.numeral(slot, value)));
    switch (action) {
      case "write":
        if (view.board.bank && takesNumber(view.board.slots[slot])) return say("web-task-tile");
        return say("web-task-write");
      case "write-on":
        return say("web-task-write-on");
      case "strike":
        return say("web-task-strike", { numbers });
      case "bring-back":
        return say("web-task-bring-back", { numbers });
      case "erase":
        return say("web-task-erase");
      case "guess":
        return say("web-task-guess");
      case "try":
        return say("web-task-try", { numbers });
      default:
        return say("web-task-go-back");
    }
  }

  /**
   * Chooses the box that the guide lights, so that the pad writes there and nowhere else.
   * @param {Task} task
   */
  #prepareFor(task) {
    if (this.input.slot !== task.slot) this.input.choose(task.slot);
    if (this.input.striking && CONTROLS[task.do] !== "#strike") this.input.toggleStriking();
    const control = CONTROLS[task.do];
    if (control) find(control).classList.add("beckoning");
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   */
  #look(state, hint) {
    const { mistake, look, lesson, focus, task } = hint;
    let title = task ? say("web-hint-your-turn") : say("web-hint-where");
    if (mistake) title = task ? say("web-hint-look-again") : say("web-hint-mistake");
    const body = [make("p", {}, unbroken(look))];
    if (task) body.push(make("p", { class: "task" }, this.#instruction(task)));
    const follow = this.isGuiding ? () => this.guide() : undefined;
    const onward = () => this.#reason(state, hint, 0);
    const note = { title, body, focus, follow, onward, hidesNames: hint.coached };
    this.#show({ tone: "hint", ...note }, say("web-hint-why"), lesson);
    if (task) this.#prepareFor(task);
    else if (focus.slots.length === 1) this.input.choose(focus.slots[0]);
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   * @param {number} page which of its frames
   */
  #reason(state, hint, page) {
    const { frames, mistake } = hint;
    const { text, focus, lesson, case: row } = frames[page];
    const last = frames.length - 1;
    const turnTo = (/** @type {number} */ other) => () => this.#reason(state, hint, other);

    let title = say("web-hint-reasoning");
    if (last > 0) title = say("web-hint-reasoning-page", { page: page + 1, pages: frames.length });
    if (row) title = say("web-hint-case", { number: row.number, count: row.rows });
    const actions = [];
    if (page > 0) actions.push(button(say("web-back"), turnTo(page - 1)));
    if (last - page > 1) actions.push(button(say("web-skip"), turnTo(last)));
    let label = say("web-next");
    if (page === last) label = mistake ? say("web-hint-mend") : say("web-hint-make-move");

    const onward = page === last ? () => this.#move(state, hint) : turnTo(page + 1);
    const body = [make("p", {}, unbroken(text))];
    const note = { title, body, actions, focus, onward, hidesNames: hint.coached };
    this.#show({ tone: "reasoning", ...note }, label, lesson ?? hint.lesson);
    this.panel.stage.view.update(squaresAfter(state.squares, frames.slice(0, page + 1)), state.sums);
  }

  /**
   * @param {State} state
   * @param {Hint} hint
   */
  async #move(state, { after, result, changed, lesson, coached }) {
    const { solved } = await game.follow(state.game, after);
    if (solved || this.isGuiding) return;
    const body = [make("p", {}, result)];
    const note = { title: say("web-hint-move"), body, focus: { slots: changed }, hidesNames: coached };
    this.#show({ tone: "hint", ...note }, say("web-hint-another"), lesson);
  }
}
