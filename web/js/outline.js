// A proof as numbered steps, with each step's cases as a table that folds.

/** @import { Frame } from "./types.js" */
import { button, make, unbroken } from "./dom.js";
import { say } from "./words.js";

/** A table with more rows than this starts folded. */
const OPEN_ROWS = 6;
/** Cases that stand deeper than this are not indented further. */
const DEEPEST_INDENT = 4;

/** @typedef {{ element: HTMLElement, depth: number, toggle?: HTMLElement }} Row */

/**
 * Hides the rows that stand under a folded one.
 * @param {Row[]} rows
 */
function fold(rows) {
  let foldedAt = Number.POSITIVE_INFINITY;
  for (const { element, depth, toggle } of rows) {
    element.classList.toggle("folded", depth > foldedAt);
    if (depth <= foldedAt) foldedAt = toggle?.ariaExpanded === "false" ? depth : Number.POSITIVE_INFINITY;
  }
}

/** @param {string} text whose semicolons part its steps, except in brackets */
function clauseALine(text) {
  return text.replace(/; (?![^(]*\))/g, ";\n");
}

export class Outline {
  /** @type {{ element: HTMLElement, unfold?: () => void }[]} for each frame */
  #places = [];

  /**
   * @param {Frame[]} frames
   * @param {(frame: number) => unknown} choose
   */
  constructor(frames, choose) {
    this.frames = frames;
    this.choose = choose;
    this.element = make("ol", { class: "steps" });
    while (this.#places.length < frames.length) this.element.append(this.#step());
  }

  /** @param {string} text of the next frame, as a button that goes to it */
  #jump(text) {
    const at = this.#places.length;
    return button(unbroken(text), () => this.choose(at), { class: "plain" });
  }

  #step() {
    const { text, headings, step } = this.frames[this.#places.length];
    const place = { element: this.#jump(text) };
    const item = make("li", {}, place.element);
    this.#places.push(place);
    if (headings) item.append(this.#table(headings));
    // The frame after a table repeats what its step has said.
    while (this.frames[this.#places.length]?.step === step) this.#places.push(place);
    return item;
  }

  /** @param {string[]} headings */
  #table(headings) {
    const rest = this.frames.slice(this.#places.length);
    const frames = rest.slice(0, rest[0].case?.rows);
    const hasMiddle = frames.some((frame) => frame.case?.cells[1]);
    const shown = (/** @type {string[]} */ cells) => cells.filter((_, column) => hasMiddle || column !== 1);
    const head = make("tr", {}, ...shown(headings).map((heading) => make("th", { scope: "col" }, heading)));
    const body = make("tbody");
    const inner = frames.filter(({ depth }) => depth > 1).length;
    const count = frames.length - inner;
    const size = inner > 0 ? say("web-cases-with-inner", { count, inner }) : say("web-cases", { count });
    const summary = make("summary", {}, size);
    const details = make("details", {}, summary, make("table", {}, make("thead", {}, head), body));
    details.open = frames.length <= OPEN_ROWS;
    /** @type {Row[]} */
    const rows = [];
    for (const [at, { depth, case: row }] of frames.entries()) {
      const [name, ...cells] = shown(row?.cells ?? []);
      const first = make("th", { scope: "row" }, this.#jump(name));
      const element = make(
        "tr",
        { "--depth": Math.min(depth - 1, DEEPEST_INDENT) },
        first,
        ...cells.map((cell) => make("td", {}, unbroken(clauseALine(cell)))),
      );
      const toggle = frames[at + 1]?.depth > depth ? this.#toggle(name, rows) : undefined;
      if (toggle) element.lastElementChild?.append(" ", toggle);
      rows.push({ element, depth, toggle });
      const unfold = () => {
        details.open = true;
        let above = depth;
        for (const row of rows.slice(0, at).reverse()) {
          if (row.depth < above) row.toggle?.setAttribute("aria-expanded", "true");
          above = Math.min(above, row.depth);
        }
        fold(rows);
      };
      this.#places.push({ element, unfold });
      body.append(element);
    }
    fold(rows);
    return details;
  }

  /**
   * @param {string} name
   * @param {Row[]} rows
   */
  #toggle(name, rows) {
    const flip = () => {
      toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
      fold(rows);
    };
    const toggle = button(say("web-inner-cases"), flip, {
      class: "link",
      "aria-expanded": "false",
      "aria-label": say("web-cases-under", { case: name }),
    });
    return toggle;
  }

  /** @param {number} frame the one on the board, or −1 */
  point(frame) {
    for (const { element } of this.#places) element.ariaCurrent = null;
    this.#places[frame]?.element.setAttribute("aria-current", "step");
    this.#places[frame]?.unfold?.();
  }
}
