// Mouse, touch and keys on the board, turned into moves.

/** @import { BoardView } from "./board.js" */
/** @import { Move } from "./game.js" */
import { takesNumber } from "./board.js";
import { find, findAll } from "./dom.js";
import { meaning } from "./keys.js";

/**
 * @typedef {object} Player
 * @property {(move: Move) => unknown} play
 * @property {(sum: number) => unknown} listSets
 * @property {() => unknown} hint
 * @property {() => unknown} dismiss
 * @property {() => boolean} choosesFirst whether a click in a cell that is not the chosen one only chooses it
 * @property {() => unknown} redraw called when the selection or the mode changes
 */

/** How long the 1 of 16 waits for its 6. */
const SECOND_DIGIT_MS = 800;
/** JavaScript holds a whole number of this many digits exactly. */
const MOST_DIGITS = 15;
/** @type {Record<string, number>} the value of the sign that each key types */
const SIGN_KEYS = { "+": 0, "-": 1, "−": 1, "*": 2, x: 2, X: 2, "×": 2, "·": 2, "/": 3, ":": 3, "÷": 3 };
/** An arrow passes over what is less than this far ahead, or in a row more than this far aside. */
const LEAST_STEP_PX = 8;
const ROW_SLACK_PX = 16;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The index that an element, or one around it, holds in a `data-` attribute.
 * @param {EventTarget | null} target
 * @param {"slot" | "sum" | "digit"} name
 */
function indexAt(target, name) {
  const holder = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return holder instanceof HTMLElement ? Number(holder.dataset[name]) : undefined;
}

export class Input {
  /** Digits strike out and bring back, and don't enter. */
  striking = false;
  /** @type {{ text: string, striking: boolean, timer: number } | null} */
  #typed = null;
  /** The digits so far of a whole number, which the next digit joins. */
  #number = "";
  #byTouch = false;
  /** @type {Move | null} what the latest single click did, which a double click takes the place of */
  #clicked = null;

  /**
   * @param {BoardView} view
   * @param {Player} player
   */
  constructor(view, player) {
    this.view = view;
    this.player = player;
    this.stops = findAll(".stop", view.element);
    /** The one stop of the board that Tab reaches. */
    this.stop = view.element.querySelector(".square:not(.given, [data-role=carry]) .stop") ?? this.stops[0];
    this.stop?.setAttribute("tabindex", "0");

    const board = view.element;
    board.addEventListener("focusin", ({ target }) => this.#select(target));
    board.addEventListener("pointerdown", (event) => {
      this.#byTouch = event.pointerType !== "mouse";
    });
    // Or the middle button would start scrolling, and a candidate would take the focus from its cell.
    board.addEventListener(
      "mousedown",
      (event) => event.target instanceof Element && event.target.closest("button") && event.preventDefault(),
    );
    board.addEventListener("click", (event) => this.#press(event, event.shiftKey ? "middle" : "left"));
    board.addEventListener("dblclick", (event) => this.#press(event, "double"));
    board.addEventListener("auxclick", (event) => event.button === 1 && this.#press(event, "middle"));
    board.addEventListener("contextmenu", (event) => this.#press(event, "right"));
  }

  get slot() {
    return indexAt(this.stop, "slot");
  }

  get sum() {
    return indexAt(this.stop, "sum");
  }

  /** @param {EventTarget | null} stop */
  #select(stop) {
    if (!(stop instanceof HTMLElement && stop.matches(".stop")) || stop === this.stop) return;
    this.#finishTyping();
    this.endNumber();
    this.stop?.setAttribute("tabindex", "-1");
    this.stop = stop;
    stop.tabIndex = 0;
    this.player.redraw();
  }

  /**
   * Makes a slot the one that the pad writes in.
   * @param {number} slot
   */
  choose(slot) {
    const hadFocus = this.view.element.contains(document.activeElement);
    this.#select(this.view.element.querySelector(`[data-slot="${slot}"] .stop`));
    if (hadFocus) this.focus();
  }

  /** @param {FocusOptions} options */
  focus(options = {}) {
    if (this.stop instanceof HTMLElement) this.stop.focus({ preventScroll: true, ...options });
  }

  /**
   * @param {MouseEvent} event
   * @param {"left" | "double" | "middle" | "right"} button
   */
  #press(event, button) {
    const part = event.target instanceof Element ? event.target.closest(".square, .total") : null;
    if (!part) return;
    event.preventDefault();
    this.endNumber();
    const wasChosen = part.classList.contains("chosen");
    this.#select(part.querySelector(".stop") ?? part);
    this.focus({ focusVisible: event.detail === 0 && button === "left" });
    const { slot, sum } = this;
    // A finger is too broad for a candidate, and a long touch is no right click.
    const digit = this.#byTouch ? undefined : indexAt(event.target, "digit");
    if (button === "left" && event.detail < 2) this.#clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (sum !== undefined) {
      if (button === "double") return;
      if (button === "left" || this.#byTouch) this.player.listSets(sum);
      else this.player.play({ do: button === "middle" ? "narrow" : "restore", sum });
    } else if (digit === undefined) {
      if (button === "right" && !this.#byTouch) this.erase();
    } else if (button === "left") {
      const isShowing = event.target instanceof Element && !event.target.matches(".struck");
      if (event.detail > 1 || !isShowing || (!wasChosen && this.player.choosesFirst())) return;
      this.#clicked = { do: "strike", slot, digit };
      this.player.play(this.#clicked);
    } else if (button === "double") {
      // The pointer may have slipped to a neighbour between the two clicks.
      this.player.play(this.#clicked ? { ...this.#clicked, do: "enter-instead" } : { do: "enter", slot, digit });
    } else {
      this.player.play({ do: button === "middle" ? "enter" : "bring-back", slot, digit });
    }
  }

  /**
   * Enters a digit in the chosen slot, or strikes it out or brings it back.
   * @param {number} digit
   */
  write(digit, striking = this.striking) {
    const { slot } = this;
    if (slot === undefined) return;
    this.endNumber();
    const strikes = striking && this.view.board.slots[slot].role !== "carry";
    this.player.play({ do: strikes ? "toggle" : "enter", slot, digit });
  }

  get isTypingNumber() {
    return this.#number !== "";
  }

  /** Has the next digit start a new number. */
  endNumber() {
    this.#number = "";
  }

  /**
   * Adds a digit to the whole number that is being typed. One Undo takes back the whole number.
   * @param {number} digit
   */
  appendDigit(digit) {
    const { slot } = this;
    if (slot === undefined || this.#number.length >= MOST_DIGITS) return;
    const amends = this.isTypingNumber;
    this.#number += digit;
    this.player.play({ do: this.striking ? "toggle" : "enter", slot, digit: Number(this.#number), amends });
  }

  erase() {
    this.endNumber();
    const { slot, sum } = this;
    this.player.play(sum === undefined ? { do: "erase", slot } : { do: "restore", sum });
  }

  toggleStriking() {
    this.endNumber();
    this.striking = !this.striking;
    this.player.redraw();
  }

  /**
   * @param {string} char
   * @param {boolean} striking
   * @returns {boolean} whether it is a digit of the chosen slot, or the start of one
   */
  #type(char, striking) {
    const numerals = this.#numerals();
    if (!numerals.some((numeral) => numeral.startsWith((this.#typed?.text ?? "") + char))) this.#finishTyping();
    const text = (this.#typed?.text ?? "") + char;
    const matches = numerals.filter((numeral) => numeral.startsWith(text));
    if (matches.length === 0) return false;
    clearTimeout(this.#typed?.timer);
    this.#typed = { text, striking, timer: setTimeout(() => this.#finishTyping(), SECOND_DIGIT_MS) };
    if (matches.every((numeral) => numeral === text)) this.#finishTyping();
    return true;
  }

  #numerals() {
    const { slot, view } = this;
    return slot === undefined ? [] : view.board.slots[slot].options.map((digit) => view.numeral(slot, digit));
  }

  #finishTyping() {
    const { slot } = this;
    const typed = this.#typed;
    this.#typed = null;
    if (!typed || slot === undefined) return;
    clearTimeout(typed.timer);
    const digit = this.view.board.slots[slot].options[this.#numerals().indexOf(typed.text)];
    if (digit !== undefined) this.write(digit, typed.striking);
  }

  /** @param {[number, number]} direction */
  #step([dx, dy]) {
    const centre = (/** @type {Element} */ stop) => {
      const { x, y, width, height } = stop.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    if (!this.stop) return;
    const [x, y] = centre(this.stop);
    let nearest = { stop: this.stop, distance: Number.POSITIVE_INFINITY };
    for (const stop of this.stops) {
      const [toX, toY] = centre(stop);
      const along = (toX - x) * dx + (toY - y) * dy;
      const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
      // Left and right keep to the row, while up and down go to the very next row.
      const isAhead = along > LEAST_STEP_PX && (dx === 0 || aside < ROW_SLACK_PX);
      const distance = dx === 0 ? 4 * along + aside : along + 100 * aside;
      if (isAhead && distance < nearest.distance) nearest = { stop, distance };
    }
    if (nearest.stop instanceof HTMLElement) nearest.stop.focus();
  }

  /**
   * @param {string} key
   * @param {string} latin
   * @returns {boolean} whether the chosen slot takes a whole number or a sign, and this key types one
   */
  #typeNumberOrSign(key, latin) {
    if (this.slot === undefined) return false;
    const slot = this.view.board.slots[this.slot];
    if (slot.role === "sign" && key in SIGN_KEYS) this.write(SIGN_KEYS[key]);
    else if (takesNumber(slot) && /^\d$/.test(latin)) this.appendDigit(Number(latin));
    else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  key(event) {
    const { slot, sum, player } = this;
    const { shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const { key, latin, strikes } = meaning(event);
    const onBoard = target instanceof Node && this.view.element.contains(target);
    if (altKey || key === "Shift") return false;
    if (ctrlKey || metaKey) {
      const move = { z: shiftKey ? "redo" : "undo", y: "redo" }[latin];
      this.#finishTyping();
      if (move) player.play({ do: move });
      return Boolean(move);
    }
    if (this.#typeNumberOrSign(key, latin)) return true;
    const slotNamed = (/** @type {string} */ letter) =>
      this.view.board.slots.findIndex(({ name }) => name.toLowerCase() === letter.toLowerCase());
    const isOwnLetter = latin !== key.toLowerCase() && slotNamed(key) >= 0;
    const char = isOwnLetter ? key : latin;
    if (char.length === 1 && this.#type(char.toUpperCase(), this.striking || strikes)) return true;
    this.#finishTyping();

    const named = slotNamed(char);
    if (key in ARROWS) this.#step(ARROWS[key]);
    else if (key === "Backspace" || key === "Delete") this.erase();
    else if (key === " " && onBoard && slot !== undefined) this.toggleStriking();
    else if (event.key === "-" && sum !== undefined) player.play({ do: "narrow", sum });
    else if (["+", "="].includes(event.key) && sum !== undefined) player.play({ do: "restore", sum });
    else if (latin === "?") player.hint();
    else if (key === "Escape") player.dismiss();
    else if (named >= 0) find(`[data-slot="${named}"] .stop`, HTMLElement, this.view.element).focus();
    else return false;
    return true;
  }
}
