// A board of either family. It is built once for a puzzle and then updated, so that focus stays put.

/** @import { Board, Focus, Mark, Square, Sum } from "./types.js" */
import { capital, findAll, make } from "./dom.js";

/** @type {Record<string, string>} */
const SPOKEN = { "+": "plus", "−": "minus", "×": "times", "÷": "divided by" };

export class BoardView {
  /**
   * @param {Board} board
   * @param {{ live?: boolean, candidates?: boolean, label?: string }} options
   *   a board that is not `live` is a picture, which `label` describes
   */
  constructor(board, { live = false, candidates = true, label } = {}) {
    this.board = board;
    this.live = live;
    this.candidates = candidates;
    const parts = board.kind === "grid" ? [this.#grid(board)] : this.#alphametic(board);
    const kind = live ? { role: "group", "aria-label": "Board" } : { role: "img", "aria-label": label, tabindex: 0 };
    this.element = make("div", { class: `board ${live ? "live" : ""}`, ...kind }, ...parts);
  }

  /**
   * How a digit is written in a slot.
   * @param {number} slot
   * @param {number} digit
   */
  numeral(slot, digit) {
    return this.board.slots[slot].role === "carry" ? String(digit) : this.board.numerals[digit];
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
   * @param {"cell" | "tile"} shape a cell has room for the candidates
   */
  #square(slot, shape) {
    const { role, name, tag, options, given } = this.board.slots[slot];
    const face = this.#control({ class: "face stop" }, make("span", { class: "digit" }));
    if (role === "letter") face.prepend(make("span", { class: "name" }, name));
    if (role === "blank") face.append(make("span", { class: "few" }));
    const classes = `square ${shape} ${role} ${given ? "given" : ""}`;
    const square = make("div", { class: classes, "data-slot": slot, "data-name": name, "--order": slot }, face);
    if (tag) square.append(make("span", { class: "tag", "aria-hidden": "true" }, tag));
    if (shape === "cell" && this.candidates && !given) {
      const across = Math.ceil(Math.sqrt(options.length));
      const each = (/** @type {number} */ digit) =>
        this.#control({ class: "candidate", "data-digit": digit }, this.numeral(slot, digit));
      // The cell's label reads them out, and the pad changes them.
      square.append(
        make("div", { class: "candidates", "aria-hidden": "true", "--across": across }, ...options.map(each)),
      );
    }
    return square;
  }

  /** @param {Board & { kind: "grid" }} board */
  #grid({ size, sums }) {
    const grid = make("div", { class: size > 4 ? "grid large" : "grid", "--size": size });
    const put = (/** @type {HTMLElement} */ element, /** @type {number[]} */ [row, column]) => {
      element.style.gridArea = `${row + 1} / ${column + 1}`;
      grid.append(element);
    };
    sums.forEach((sum, index) => {
      const isRow = index < size;
      const at = (/** @type {number} */ along) => (isRow ? [2 * index, along] : [along, 2 * (index - size)]);
      sum.cells.forEach((cell, place) => {
        if (isRow) put(this.#square(cell, "cell"), at(2 * place));
        put(make("span", { class: "sign", "aria-hidden": "true" }, sum.signs[place] ?? "="), at(2 * place + 1));
      });
      const total = { class: "total stop", "data-sum": index, "--length": Math.max(3, sum.total.length) };
      put(this.#control(total, sum.total), at(2 * size));
    });
    return make("div", { class: "scroll" }, grid);
  }

  /** @param {Mark} mark */
  #mark({ slot, digit, sign }) {
    if (slot !== undefined) return this.#square(slot, "tile");
    return make("span", { class: digit ? "printed" : "sign", "data-sign": sign }, digit ?? sign ?? "");
  }

  /** @param {Board & { kind: "alphametic" }} board */
  #working({ columns, carries, rows }) {
    const all = carries.length > 0 ? [{ marks: carries, rule: null, name: "" }, ...rows] : rows;
    const working = make("div", {
      class: "working",
      "--columns": columns,
      // A rule is about a fifth of a row high.
      "--rows": all.length + all.filter(({ rule }) => rule).length / 5,
      "--name-length": Math.max(...all.flatMap(({ name }) => name.split(", ")).map((name) => name.length)),
    });
    for (let column = 0; column < columns; column++) {
      const band = make("span", { class: "band", "data-column": column });
      band.style.gridArea = `1 / ${column + 1} / span ${2 * all.length}`;
      working.append(band);
    }
    all.forEach(({ marks, rule, name }, row) => {
      for (const mark of marks) {
        const element = this.#mark(mark);
        element.style.gridArea = `${2 * row + 1} / ${(mark.column ?? 0) + 1}`;
        working.append(element);
      }
      if (name) {
        const label = make("span", { class: "row-name" }, name.replaceAll(", ", ",\n"));
        label.style.gridArea = `${2 * row + 1} / ${columns + 1}`;
        working.append(label);
      }
      if (!rule) return;
      const line = make("hr", { "aria-label": "rule" });
      line.style.gridArea = `${2 * row + 2} / ${rule[0] + 1} / auto / ${rule[1] + 1}`;
      working.append(line);
    });
    return make("div", { class: "scroll" }, working);
  }

  /** @param {Board & { kind: "alphametic" }} board */
  #alphametic(board) {
    const word = (/** @type {Mark[]} */ marks) => make("div", { class: "word" }, ...marks.map((it) => this.#mark(it)));
    const parts = board.lines.map((words) => make("div", { class: "line" }, ...words.map(word)));
    if (board.rows.length > 0) parts.unshift(this.#working(board));
    // In alphabetical order, which gives nothing away.
    const letters = [...board.slots.entries()].filter(([, { role }]) => role === "letter");
    letters.sort(([, a], [, b]) => a.name.localeCompare(b.name));
    if (this.candidates && letters.length > 0) {
      const table = { class: "letters", "--across": Math.ceil(letters.length / Math.ceil(letters.length / 5)) };
      parts.push(make("div", table, ...letters.map(([slot]) => this.#square(slot, "cell"))));
    }
    return parts;
  }

  /**
   * A slot as a screen reader says it.
   * @param {number} slot
   * @param {Square} square
   */
  describe(slot, { digit, candidates, fault, guessed }) {
    const { label, tag, given, role } = this.board.slots[slot];
    const listed = candidates.map((it) => this.numeral(slot, it)).join(" ") || "none";
    const empty = role === "carry" ? "empty" : `empty, candidates ${listed}`;
    const parts = [digit === null ? empty : this.numeral(slot, digit), given && "given", guessed && "a guess", fault];
    const called = role === "blank" && tag ? ` (${tag})` : "";
    return `${role === "letter" ? label : capital(label)}${called}: ${parts.filter(Boolean).join(", ")}`;
  }

  /**
   * @param {Square[]} squares
   * @param {(boolean | null)[]} sums whether each of a grid's sums holds
   */
  update(squares, sums = []) {
    for (const element of findAll(".square", this.element)) {
      const slot = Number(element.dataset.slot);
      const { digit, candidates, fault, guessed } = squares[slot];
      element.classList.toggle("filled", digit !== null);
      element.classList.toggle("crowded", candidates.length > 9);
      element.classList.toggle("wrong", Boolean(fault));
      element.classList.toggle("guessed", Boolean(guessed));
      element.title = fault ? capital(fault) : "";
      for (const part of findAll(".digit, .few, .face, .candidate", element)) {
        const is = (/** @type {string} */ name) => part.classList.contains(name);
        if (is("digit")) part.textContent = digit === null ? "" : this.numeral(slot, digit);
        if (is("face") && this.live) part.ariaLabel = this.describe(slot, squares[slot]);
        if (is("candidate")) part.classList.toggle("struck", !candidates.includes(Number(part.dataset.digit)));
        if (is("few")) {
          const few = this.candidates && candidates.length <= 6 ? candidates : [];
          // A line may break after each comma.
          part.textContent = few.map((it) => this.numeral(slot, it)).join(",\u200b");
        }
      }
    }
    if (this.board.kind !== "grid" || !this.live) return;
    for (const total of findAll(".total", this.element)) {
      const index = Number(total.dataset.sum);
      total.classList.toggle("right", sums[index] === true);
      total.classList.toggle("wrong", sums[index] === false);
      total.ariaLabel = spokenSum(this.board.sums[index], squares, sums[index]);
    }
  }

  /**
   * Shows the names that hints and proofs use. A grid has room only for those that are said.
   * @param {string | null} said null hides them
   */
  showNames(said) {
    this.element.classList.toggle("named", said !== null);
    for (const tag of findAll(".grid .tag", this.element)) tag.hidden = !said?.includes(tag.textContent);
  }

  /**
   * Puts a class on these parts of the board, and takes it off the others.
   * @param {string} name
   * @param {Partial<Focus>} focus
   */
  mark(name, { slots = [], columns = [], sums = [] }) {
    const among = (/** @type {number[]} */ list, /** @type {string | undefined} */ index) =>
      index !== undefined && list.includes(Number(index));
    for (const element of findAll(".square, .band, .total", this.element)) {
      const { slot, column, sum } = element.dataset;
      element.classList.toggle(name, among(slots, slot) || among(columns, column) || among(sums, sum));
    }
  }
}

/**
 * @param {Sum} sum
 * @param {Square[]} squares
 * @param {boolean | null} holds
 */
function spokenSum({ name, cells, signs, total }, squares, holds) {
  const terms = cells.map((cell, place) => `${squares[cell].digit ?? "blank"} ${SPOKEN[signs[place]] ?? "equals"}`);
  const verdict = holds === null ? "" : holds ? ", right" : ", wrong";
  return `Sets of ${name}: ${terms.join(" ")} ${total}${verdict}`;
}
