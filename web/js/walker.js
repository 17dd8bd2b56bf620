// A proof played out on a board, a step or a case at a time, and its outline.

/** @import { Frame, Reading, Square, Walk } from "./types.js" */
import { BoardView } from "./board.js";
import { button, counted, make, unbroken } from "./dom.js";
import { Outline } from "./outline.js";
import { Scroller, Stage } from "./scroller.js";

/**
 * @param {Square[]} start
 * @param {Frame[]} frames
 */
export function squaresAfter(start, frames) {
  const squares = [...start];
  for (const [slot, square] of frames.flatMap(({ changes }) => changes)) squares[slot] = square;
  return squares;
}

export class Walker {
  /** How many frames have been played. */
  #at = 0;
  /** @type {{ walk: Walk, outline: Outline, opening: string } | null} */
  #proof = null;
  #words = new Scroller("step-text");
  #count = make("span", { class: "step-count" });
  #back = button("Back", () => this.#goTo(this.#at - 1));
  #next = button("Next step", () => this.#goTo(this.#at + 1), { class: "primary" });
  #controls = make("div", { class: "stepper", hidden: "" }, this.#words.element);

  /** @param {Reading} reading */
  constructor({ puzzle, board, squares }) {
    this.view = new BoardView(board, { label: puzzle });
    this.view.update(squares);
    this.stage = new Stage(this.view);
    this.#words.content.ariaLive = "polite";
    this.#controls.append(make("div", { class: "actions" }, this.#back, this.#count, this.#next));
    const rows = board.kind === "grid" ? 2 * board.size + 1 : board.rows.length + board.lines.length + 1;
    const shape = { "--rows": rows, "--columns": board.kind === "grid" ? 1 : Math.max(1, board.columns) };
    this.element = make("div", { class: "walker", ...shape }, this.stage.element, this.#controls);
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") this.#goTo(this.#at + (key === "ArrowLeft" ? -1 : 1));
    });
  }

  /**
   * @param {Walk} walk
   * @param {string} opening what is said before the first step
   * @returns {HTMLElement} its outline
   */
  load(walk, opening) {
    const outline = new Outline(walk.frames, (frame) => {
      this.#goTo(frame + 1);
      this.element.scrollIntoView({ block: "nearest" });
    });
    this.#proof = { walk, outline, opening };
    this.#controls.hidden = walk.frames.length === 0;
    this.#goTo(0);
    return outline.element;
  }

  /** @param {number[]} digits a solution's */
  showSolution(digits) {
    this.#goTo(0);
    this.view.update(digits.map((digit) => ({ digit, candidates: [] })));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    if (!this.#proof) return;
    const { walk, outline, opening } = this.#proof;
    const { frames, squares, conclusion } = walk;
    const at = Math.max(0, Math.min(frames.length, wanted));
    const [frame, steps] = [at > 0 ? frames[at - 1] : null, frames.at(-1)?.step ?? 0];
    this.#at = at;
    this.view.update(squaresAfter(squares, frames.slice(0, at)));
    this.view.showNames(frames.length > 0 ? (frame?.text ?? "") : null);
    this.stage.light(frame?.focus ?? {});
    const row = frame?.case ? `, case ${frame.case.number} of ${frame.case.rows}` : "";
    this.#count.textContent = frame ? `Step ${frame.step} of ${steps}${row}` : counted(steps, "step");
    const said = frame ? [frame.text, ...(at === frames.length ? [conclusion] : [])] : [opening];
    this.#words.fill(...said.map((text) => make("p", {}, unbroken(text))));
    this.#back.ariaDisabled = String(at === 0);
    this.#next.ariaDisabled = String(at === frames.length);
    outline.point(at - 1);
  }
}
