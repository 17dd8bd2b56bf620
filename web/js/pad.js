// The pad beneath the board: digits, signs, or the tiles of a bank. It also shows what is used.

/** @import { BoardView } from "./board.js" */
/** @import { Input } from "./input.js" */
/** @import { Square } from "./types.js" */
import { SIGNS, takesNumber } from "./board.js";
import { button, find, findAll, make } from "./dom.js";
import { listed, localSign, say } from "./words.js";

const KEYS_IN_A_ROW = 10;
const TILES_IN_A_ROW = 8;
/** A pointer that has moved less than this is tapping, and not dragging. */
const DRAG_PX = 10;

/** @typedef {"digits" | "cells" | "signs" | "tiles" | "typing"} Keys */

export class Pad {
  element = find("#pad");
  /** @type {Keys | null} */
  #keys = null;

  /**
   * @param {BoardView} view
   * @param {Input} input
   */
  constructor(view, input) {
    this.view = view;
    this.input = input;
  }

  /** @returns {Keys} */
  #keysDue() {
    const { slots, bank } = this.view.board;
    const slot = slots[this.input.slot ?? 0];
    if (slot?.role === "sign") return "signs";
    if (slot && takesNumber(slot)) return bank ? "tiles" : "typing";
    return slot?.role === "cell" ? "cells" : "digits";
  }

  /** @param {Keys} keys */
  #valuesOf(keys) {
    const { slots, bank, base } = this.view.board;
    if (keys === "tiles") return bank ?? [];
    if (keys === "signs") return [...SIGNS.keys()];
    if (keys === "cells") return slots[0].options;
    return [...Array(base).keys()];
  }

  /** @param {Keys} keys */
  #lay(keys) {
    const values = this.#valuesOf(keys);
    const rows = Math.ceil(values.length / (keys === "tiles" ? TILES_IN_A_ROW : KEYS_IN_A_ROW));
    this.#keys = keys;
    this.element.dataset.keys = keys;
    this.element.style.setProperty("--keys", String(Math.ceil(values.length / rows)));
    this.element.style.setProperty("--wide-keys", String(this.view.board.size ?? Math.min(5, values.length)));
    this.element.replaceChildren();
    for (const value of values) {
      const press = () => (keys === "typing" ? this.input.appendDigit(value) : this.input.write(value));
      const key = button("", press, { "data-key": value });
      if (keys === "tiles") this.#letDrag(key, value);
      this.element.append(key);
    }
  }

  /**
   * Lets a tile be dragged to a box, by mouse or by finger.
   * @param {HTMLElement} key
   * @param {number} tile
   */
  #letDrag(key, tile) {
    key.addEventListener("pointerdown", (start) => {
      const ghost = make("div", { class: "dragged", "aria-hidden": "true" }, String(tile));
      const dragging = new AbortController();
      const untilDropped = { signal: dragging.signal };
      const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_PX) document.body.append(ghost);
        ghost.style.translate = `${clientX}px ${clientY}px`;
      };
      const end = () => {
        dragging.abort();
        ghost.remove();
      };
      const drop = (/** @type {PointerEvent} */ { clientX, clientY }) => {
        end();
        const box = document.elementFromPoint(clientX, clientY)?.closest("#board .square");
        if (!(box instanceof HTMLElement)) return;
        this.input.choose(Number(box.dataset.slot));
        this.input.write(tile);
      };
      addEventListener("pointermove", follow, untilDropped);
      addEventListener("pointerup", drop, untilDropped);
      addEventListener("pointercancel", end, untilDropped);
    });
  }

  /**
   * The slots that have used up each key. Equal tiles are used one by one.
   * @param {number[]} values
   * @param {Square[]} squares
   */
  #owners(values, squares) {
    const { slots } = this.view.board;
    const roles = this.#keys === "tiles" ? ["number", "named"] : ["cell", "letter"];
    return values.map((value, index) => {
      const owners = slots.filter(({ role }, slot) => squares[slot].digit === value && roles.includes(role));
      if (this.#keys !== "tiles") return owners;
      const copy = index - values.indexOf(value);
      return owners.slice(copy, copy + 1);
    });
  }

  /** @param {Square[]} squares */
  draw(squares) {
    const keys = this.#keysDue();
    if (keys !== this.#keys) this.#lay(keys);
    const { slot, striking } = this.input;
    const options = slot === undefined ? [] : this.view.board.slots[slot].options;
    const values = this.#valuesOf(keys);
    const allOwners = this.#owners(values, squares);
    this.element.classList.toggle("striking", striking);
    for (const [index, key] of findAll("button", this.element).entries()) {
      const value = values[index];
      const owners = allOwners[index];
      const isStruck = slot !== undefined && options.includes(value) && !squares[slot].candidates.includes(value);
      let numeral = String(value);
      if (keys === "digits") numeral = value.toString(36).toUpperCase();
      if (keys === "signs") numeral = localSign(SIGNS[value]);
      const tags = owners.map(({ role, name }) => (role === "letter" ? name : "✓"));
      key.replaceChildren(make("b", { "--length": numeral.length }, numeral), make("small", {}, tags.join("")));

      const spoken = [numeral];
      if (owners.length > 0) spoken.push(say("web-key-used", { places: listed(owners.map(({ label }) => label)) }));
      if (isStruck) spoken.push(say("web-key-struck"));
      key.ariaLabel = spoken.join(", ");
      key.classList.toggle("used", owners.length > 0);
      key.classList.toggle("struck", isStruck);
      key.toggleAttribute("disabled", keys !== "tiles" && keys !== "typing" && !options.includes(value));
    }
  }
}
