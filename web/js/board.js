// A board of any kind. It is built once for a puzzle and then updated, so that focus stays put.

/** @import { Board, BoardMark, Focus, Square, Statement, Sum } from "./types.js" */
import { capital, findAll, make } from "./dom.js";
import { localSign, say } from "./words.js";

/** An unknown sign's value is its index here. */
export const SIGNS = ["+", "−", "×", "÷"];
/** @type {Record<string, string>} */
const SPOKEN_SIGNS = {
  "+": "web-spoken-plus",
  "−": "web-spoken-minus",
  "×": "web-spoken-times",
  "÷": "web-spoken-divided",
  "=": "web-spoken-equals",
};
/** A box has room to list this many candidates. */
const FEW = 6;
/** With more candidates than this, a small cell leaves them to the pad. */
const CROWDED = 9;
const LETTERS_IN_A_ROW = 5;
/** A rule is about a fifth of a row high. */
const RULE_HEIGHT = 0.2;
/** A grid's signs and totals, as parts of a cell's width. */
const SIGN_WIDTH = 0.27;
const TOTAL_WIDTH = 0.78;
/** The signs of a cross-math board, as a part of a cell's width. */
const CROSS_SIGN_WIDTH = 0.55;

/**
 * @param {HTMLElement} element
 * @param {number} row from 0
 * @param {number} column from 0
 */
function placeAt(element, row, column, columns = 1) {
  element.style.gridArea = `${row + 1} / ${column + 1} / auto / span ${columns}`;
  return element;
}

/** @param {{ role: string }} slot */
export function takesNumber({ role }) {
  return role === "number" || role === "named";
}

export class BoardView {
  /**
   * @param {Board} board
   * @param {{ live?: boolean, marks?: boolean, label?: string }} options
   *   a board that is not `live` is a picture, which `label` describes; `marks` shows candidates and carries
   */
  constructor(board, { live = false, marks = true, label } = {}) {
    this.board = board;
    this.live = live;
    this.marks = marks;
    const boardLabel = say("web-board");
    const role = live ? { role: "group", "aria-label": boardLabel } : { role: "img", "aria-label": label, tabindex: 0 };
    this.element = make("div", { class: live ? "board live" : "board", ...role });
    if (board.rows.length > 0) {
      const drawing = board.style === "columns" ? this.#working() : this.#shape();
      this.element.append(make("div", { class: "scroll" }, drawing));
    }
    this.element.append(...board.statements.map((statement) => this.#statement(statement)));
    if (marks) this.#addLetters();
    // In a game the tiles are the pad.
    if (board.bank && !live) {
      const tiles = board.bank.map((tile) => make("span", {}, String(tile)));
      this.element.append(make("div", { class: "bank" }, ...tiles));
    }
  }

  /**
   * How a value is written in a slot.
   * @param {number} slot
   * @param {number} value
   */
  numeral(slot, value) {
    const { role } = this.board.slots[slot];
    if (role === "sign") return localSign(SIGNS[value]);
    return role === "letter" || role === "blank" ? value.toString(36).toUpperCase() : String(value);
  }

  /**
   * @param {Record<string, string | number | undefined>} attributes
   * @param {...(Node | string)} children
   */
  #control(attributes, ...children) {
    if (!this.live) return make("span", attributes, ...children);
    return make("button", { type: "button", tabindex: -1, ...attributes }, ...children);
  }

  /**
   * One place where a slot shows.
   * @param {number} slot
   * @param {"cell" | "tile"} size a cell has room for the candidates
   */
  #square(slot, size) {
    const { role, name, tag, options, given } = this.board.slots[slot];
    const box = this.#control({ class: "frame stop" }, make("span", { class: "digit" }));
    if (role === "letter" || role === "named") box.prepend(make("span", { class: "name" }, name));
    if (["blank", "number", "named", "sign"].includes(role)) box.append(make("span", { class: "few" }));
    const attributes = { "data-slot": slot, "data-name": name, "data-role": role, "--order": slot };
    const square = make("div", { class: `square ${size}`, ...attributes }, box);
    square.classList.toggle("given", given);
    square.classList.toggle("worded", role === "named" && /\p{L}{2}/u.test(name));
    if (tag) square.append(make("span", { class: "tag", "aria-hidden": "true" }, tag));
    if (size === "cell" && this.marks && !given && options.length > 0) square.append(this.#candidates(slot));
    return square;
  }

  /**
   * These are hidden from screen readers: the cell's label reads them out, and the pad changes them.
   * @param {number} slot
   */
  #candidates(slot) {
    const { options } = this.board.slots[slot];
    const across = Math.ceil(Math.sqrt(options.length));
    const list = make("div", { class: "candidates", "aria-hidden": "true", "--across": across });
    for (const digit of options) {
      list.append(this.#control({ class: "candidate", "data-digit": digit }, this.numeral(slot, digit)));
    }
    return list;
  }

  /**
   * @param {BoardMark} mark
   * @param {"cell" | "tile"} size
   */
  #mark(mark, size) {
    if (mark.kind === "slot") return this.#square(mark.slot, size);
    const { text } = mark;
    switch (mark.kind) {
      case "sign":
        return make("span", { class: "sign", "data-sign": text }, localSign(text));
      case "given":
        return make("span", { class: "given-number", "--length": text.length }, text);
      case "total":
        return this.#control(
          { class: "total stop", "data-sum": mark.sum ?? undefined, "--length": Math.max(3, text.length) },
          text,
        );
      case "words":
        return make("span", { class: "in-words" }, text);
      default:
        return make("span", { class: "printed" }, text);
    }
  }

  /**
   * The width of each column or row of a board of cells, where a cell's is 1.
   * @param {number} count
   * @param {(index: number) => BoardMark[]} marksIn
   */
  #trackSizes(count, marksIn) {
    const hasTotals = this.board.sums.some((sum) => sum.has_sets);
    return Array.from({ length: count }, (_, index) => {
      const kinds = marksIn(index).map(({ kind }) => kind);
      if (kinds.includes("slot") || kinds.includes("given")) return 1;
      if (hasTotals) return index === count - 1 ? TOTAL_WIDTH : SIGN_WIDTH;
      return CROSS_SIGN_WIDTH;
    });
  }

  /** A board of cells, bricks or circles. */
  #shape() {
    const { style, columns, rows, sums, slots } = this.board;
    const isStaggered = style !== "cells";
    const span = isStaggered ? 2 : 1;
    const marks = rows.flatMap((row) => row.marks);
    const inColumn = (/** @type {number} */ index) => marks.filter(({ column }) => column === index);
    const widths = isStaggered ? Array(columns).fill(0.5) : this.#trackSizes(columns, inColumn);
    const rowHeight = style === "bricks" ? 0.62 : 0.87;
    const heights = isStaggered ? rows.map(() => rowHeight) : this.#trackSizes(rows.length, (row) => rows[row].marks);
    const total = (/** @type {number[]} */ sizes) => sizes.reduce((sum, size) => sum + size, 0);
    const tracks = (/** @type {number[]} */ sizes) => sizes.map((size) => `calc(var(--cell) * ${size})`).join(" ");

    const shape = make("div", { class: `shape ${style}`, "--wide": total(widths), "--high": total(heights) });
    shape.style.gridTemplate = `${tracks(heights)} / ${tracks(widths)}`;
    shape.classList.toggle("of-numbers", slots.some(takesNumber));
    shape.classList.toggle(
      "large",
      slots.some(({ options }) => options.length > CROWDED),
    );
    shape.classList.toggle(
      "huge",
      slots.some(({ options }) => options.length > 16),
    );
    if (style === "circles") shape.append(this.#sides());
    for (const [row, { marks }] of rows.entries()) {
      for (const mark of marks) shape.append(placeAt(this.#mark(mark, "cell"), row, mark.column, span));
    }
    for (const [index, sum] of sums.entries()) {
      if (this.live && !sum.has_sets && sum.places.length > 0) shape.append(this.#verdict(sum, index, span));
    }
    return shape;
  }

  /** The three sides of a triangle, behind its circles. */
  #sides() {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    const outline = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
    const { columns, rows } = this.board;
    const bottom = rows.length - 0.5;
    svg.setAttribute("viewBox", `0 0 ${columns} ${rows.length}`);
    svg.setAttribute("preserveAspectRatio", "none");
    svg.ariaHidden = "true";
    outline.setAttribute("points", `${columns / 2},0.5 1,${bottom} ${columns - 1},${bottom}`);
    svg.append(outline);
    return svg;
  }

  /**
   * The badge that says whether a finished sum holds. It stands by the sum's `=`, beneath its brick,
   * or else just past its end.
   * @param {Sum} sum
   * @param {number} index
   * @param {number} span
   */
  #verdict({ places }, index, span) {
    const isEquals = (/** @type {number[]} */ place) => {
      const mark = this.#markAt(place);
      return mark?.kind === "sign" && mark.text === "=";
    };
    const equals = places.find(isEquals);
    const [row, column] = equals ?? places[places.length - 1];
    const [rowBefore, columnBefore] = places[places.length - 2];
    let toward = { "--right": Math.sign(column - columnBefore), "--down": Math.sign(row - rowBefore) };
    if (equals) toward = row === rowBefore ? { "--right": 0, "--down": -0.62 } : { "--right": 0.7, "--down": 0 };
    if (this.board.style === "bricks") toward = { "--right": 0, "--down": 0.62 };
    return placeAt(make("span", { class: "verdict", "data-sum": index, role: "img", ...toward }), row, column, span);
  }

  /** @param {number[]} place */
  #markAt([row, column]) {
    return this.board.rows[row].marks.find((mark) => mark.column === column);
  }

  /** A calculation in columns. */
  #working() {
    const { columns, carries } = this.board;
    const rows = [...this.board.rows];
    if (this.marks && carries.length > 0) rows.unshift({ marks: carries, rule: null, names: [] });
    const working = make("div", {
      class: "working",
      "--columns": columns,
      "--rows": rows.length + rows.filter(({ rule }) => rule).length * RULE_HEIGHT,
      "--name-length": Math.max(0, ...rows.flatMap(({ names }) => names).map((name) => name.length)),
    });
    for (let column = 0; column < columns; column++) {
      const band = make("span", { class: "band", "data-column": column });
      band.style.gridArea = `1 / ${column + 1} / span ${2 * rows.length}`;
      working.append(band);
    }
    for (const [row, { marks, rule, names }] of rows.entries()) {
      for (const mark of marks) working.append(placeAt(this.#mark(mark, "tile"), 2 * row, mark.column));
      if (names.length > 0) {
        working.append(placeAt(make("span", { class: "row-name" }, names.join(",\n")), 2 * row, columns));
      }
      if (rule) working.append(placeAt(make("hr"), 2 * row + 1, rule[0], rule[1] - rule[0]));
    }
    return working;
  }

  /** @param {Statement} statement */
  #statement({ words, sum }) {
    const line = make("div", { class: "line" });
    for (const marks of words) {
      line.append(make("div", { class: "word" }, ...marks.map((mark) => this.#mark(mark, "tile"))));
    }
    if (this.live && sum !== null) line.append(make("span", { class: "verdict", "data-sum": sum, role: "img" }));
    return line;
  }

  /** The table of letters, in alphabetical order, which gives nothing away. */
  #addLetters() {
    const letters = [...this.board.slots.entries()].filter(([, { role }]) => role === "letter");
    if (letters.length === 0) return;
    letters.sort(([, one], [, other]) => one.name.localeCompare(other.name));
    const rows = Math.ceil(letters.length / LETTERS_IN_A_ROW);
    const cells = letters.map(([slot]) => this.#square(slot, "cell"));
    this.element.append(make("div", { class: "letters", "--across": Math.ceil(letters.length / rows) }, ...cells));
  }

  /**
   * A slot as a screen reader says it.
   * @param {number} slot
   * @param {Square} square
   */
  describe(slot, { digit, candidates, notes, fault, guessed }) {
    const { label, tag, given, role, options } = this.board.slots[slot];
    const spell = (/** @type {number[]} */ values) => values.map((value) => this.numeral(slot, value)).join(" ");
    const parts = [digit === null ? say("web-square-empty") : this.numeral(slot, digit)];
    if (digit === null && role !== "carry" && options.length > 0) {
      const hasSome = candidates.length > 0;
      parts.push(hasSome ? say("web-square-candidates", { list: spell(candidates) }) : say("web-square-no-candidates"));
    }
    if (digit === null && notes) parts.push(say("web-square-notes", { list: spell(notes) }));
    if (given) parts.push(say("web-square-given"));
    if (guessed) parts.push(say("web-square-guessed"));
    if (fault) parts.push(fault);
    const name = role === "letter" || role === "named" ? label : capital(label);
    return `${name}${role === "blank" && tag ? ` (${tag})` : ""}: ${parts.join(", ")}`;
  }

  /**
   * @param {Square[]} squares
   * @param {(boolean | null)[]} holding whether each sum holds, once it is filled
   */
  update(squares, holding = []) {
    for (const element of findAll(".square", this.element)) {
      const slot = Number(element.dataset.slot);
      this.#updateSquare(element, slot, squares[slot]);
    }
    if (!this.live) return;
    for (const element of findAll(".total, .verdict", this.element)) {
      const index = Number(element.dataset.sum);
      element.classList.toggle("right", holding[index] === true);
      element.classList.toggle("wrong", holding[index] === false);
      element.ariaLabel = this.#spokenSum(this.board.sums[index], squares, holding[index] ?? null);
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {number} slot
   * @param {Square} square
   */
  #updateSquare(element, slot, square) {
    const { digit, candidates, notes, fault, guessed } = square;
    const numeral = digit === null ? "" : this.numeral(slot, digit);
    element.classList.toggle("filled", digit !== null);
    element.classList.toggle("crowded", candidates.length > CROWDED);
    element.classList.toggle("wrong", Boolean(fault));
    element.classList.toggle("guessed", Boolean(guessed));
    element.style.setProperty("--length", String(numeral.length));
    element.title = fault ? capital(fault) : "";
    for (const part of findAll(".digit", element)) part.textContent = numeral;
    for (const part of findAll("button.frame", element)) part.ariaLabel = this.describe(slot, square);
    for (const part of findAll(".candidate", element)) {
      part.classList.toggle("struck", !candidates.includes(Number(part.dataset.digit)));
    }
    const isNarrowed = candidates.length <= FEW && candidates.length < this.board.slots[slot].options.length;
    const few = notes ?? (isNarrowed && this.marks ? candidates : []);
    // A line may break after each comma.
    for (const part of findAll(".few", element)) {
      part.textContent = few.map((value) => this.numeral(slot, value)).join(",\u200b");
    }
  }

  /**
   * @param {Sum} sum
   * @param {Square[]} squares
   * @param {boolean | null} holds
   */
  #spokenSum({ name, places, has_sets }, squares, holds) {
    const terms = [];
    for (const mark of places.map((place) => this.#markAt(place))) {
      if (mark?.kind === "slot") terms.push(squares[mark.slot].digit ?? say("web-spoken-blank"));
      else if (mark) terms.push(mark.text in SPOKEN_SIGNS ? say(SPOKEN_SIGNS[mark.text]) : mark.text);
    }
    const heading = has_sets ? say("web-sets-of", { sum: name }) : capital(name);
    const spoken = terms.length > 0 ? `${heading}: ${terms.join(" ")}` : heading;
    if (holds === null) return spoken;
    return holds ? say("web-sum-right", { sum: spoken }) : say("web-sum-wrong", { sum: spoken });
  }

  /**
   * Shows the names that hints and proofs use. A board of cells has room only for those that are said.
   * @param {string | null} said null hides them
   */
  showNames(said) {
    this.element.classList.toggle("named", said !== null);
    for (const tag of findAll(".shape .tag", this.element)) {
      const words = said?.split(/[^\p{L}\p{N}□]+/u) ?? [];
      tag.hidden = !words.includes(tag.textContent);
    }
  }

  /**
   * Puts a class on these parts of the board, and takes it off the others.
   * @param {string} name
   * @param {Partial<Focus>} focus
   */
  highlight(name, { slots = [], columns = [], sums = [] }) {
    const isAmong = (/** @type {number[]} */ list, /** @type {string | undefined} */ index) =>
      index !== undefined && list.includes(Number(index));
    for (const element of findAll(".square, .band, .total", this.element)) {
      const { slot, column, sum } = element.dataset;
      element.classList.toggle(name, isAmong(slots, slot) || isAmong(columns, column) || isAmong(sums, sum));
    }
  }

  /**
   * Draws attention to all that stands in these sums.
   * @param {number[]} sums
   */
  outlineSums(sums) {
    const places = sums.flatMap((sum) => this.board.sums[sum]?.places ?? []).map(String);
    for (const element of findAll(".shape > :is(.square, .sign, .given-number)", this.element)) {
      const place = [Number(element.style.gridRowStart) - 1, Number(element.style.gridColumnStart) - 1];
      element.classList.toggle("in-sum", places.includes(String(place)));
    }
    for (const [index, line] of findAll(".line", this.element).entries()) {
      line.classList.toggle("in-sum", sums.includes(this.board.statements[index].sum ?? -1));
    }
  }
}

/**
 * A board as a picture, with no room for a player's marks.
 * @param {Board} board
 * @param {Square[]} squares
 * @param {string} label
 */
export function picture(board, squares, label) {
  const view = new BoardView(board, { marks: false, label });
  view.update(squares);
  view.element.classList.add("picture");
  return view.element;
}

/**
 * The squares of a solution.
 * @param {number[]} values
 * @returns {Square[]}
 */
export function filledWith(values) {
  return values.map((digit) => ({ digit, candidates: [] }));
}
