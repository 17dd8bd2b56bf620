// A proof played out on a board, a step or a case at a time, and its outline.

/** @import { Frame, Reading, Square, Walk } from "./types.js" */
import { BoardView, filledWith } from "./board.js";
import { button, make, unbroken } from "./dom.js";
import { Outline } from "./outline.js";
import { Scroller, Stage } from "./scroller.js";
import { say } from "./words.js";

/**
 * @param {Square[]} start
 * @param {Frame[]} frames
 */
export function squaresAfter(start, frames) {
  const squares = [...start];
  for (const [slot, square] of frames.flatMap(({ changes }) => changes)) squares[slot] = square;
  return squares;
}

/**
 * @param {Frame | null} frame
 * @param {number} count of steps
 */
function placeInProof(frame, count) {
  if (!frame) return say("web-steps", { count });
  const { step, case: row } = frame;
  if (!row) return say("web-step-place", { step, count });
  return say("web-step-and-case", { step, count, case: row.number, cases: row.rows });
}

export class Walker {
  /** How many frames have been played. */
  #at = 0;
  /** @type {{ walk: Walk, outline: Outline, opening: string } | null} */
  #proof = null;
  #words = new Scroller("step-text");
  #count = make("span", { class: "step-count" });
  #back = button(say("web-back"), () => this.#goTo(this.#at - 1));
  #next = button(say("web-next-step"), () => this.#goTo(this.#at + 1), { class: "primary" });
  #controls = make("div", { class: "stepper", hidden: "" }, this.#words.element);

  /** @param {Reading} reading */
  constructor({ puzzle, board, squares }) {
    this.view = new BoardView(board, { label: puzzle });
    this.view.update(squares);
    this.stage = new Stage(this.view);
    this.#words.content.ariaLive = "polite";
    this.#controls.append(make("div", { class: "actions" }, this.#back, this.#count, this.#next));
    const rows = board.rows.length + board.statements.length + 1;
    const shape = { "--rows": rows, "--columns": board.style === "columns" ? Math.max(1, board.columns) : 1 };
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
    this.view.update(filledWith(digits));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    if (!this.#proof) return;
    const { walk, outline, opening } = this.#proof;
    const { frames, squares, conclusion } = walk;
    const at = Math.max(0, Math.min(frames.length, wanted));
    const frame = at > 0 ? frames[at - 1] : null;
    const count = frames.at(-1)?.step ?? 0;
    this.#at = at;
    this.view.update(squaresAfter(squares, frames.slice(0, at)));
    this.view.showNames(frames.length > 0 && !walk.coached ? (frame?.text ?? "") : null);
    this.stage.light(frame?.focus ?? {});
    this.#count.textContent = placeInProof(frame, count);
    const said = [frame ? frame.text : opening];
    if (frame && at === frames.length) said.push(conclusion);
    this.#words.fill(...said.map((text) => make("p", {}, unbroken(text))));
    this.#back.ariaDisabled = String(at === 0);
    this.#next.ariaDisabled = String(at === frames.length);
    outline.point(at - 1);
  }
}
