// Boxes that scroll, and show that they do.

/** @import { BoardView } from "./board.js" */
import { findAll, make } from "./dom.js";

/** Less than this is rounding or padding. */
const SLACK_PX = 7;

export class Scroller {
  /**
   * @param {string} name a class for the whole
   * @param {...(Node | string)} children
   */
  constructor(name, ...children) {
    this.content = make("div", { class: "content" }, ...children);
    this.box = make("div", { class: "box" }, this.content);
    this.element = make("div", { class: `scroller ${name}` }, this.box);
    this.box.addEventListener("scroll", () => this.showMore());
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.resized()));
    sizes.observe(this.box);
    sizes.observe(this.content);
  }

  resized() {
    this.showMore();
  }

  /** Draws an arrow toward each side that has more. */
  showMore() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = this.box;
    const beyond = {
      "↑": scrollTop,
      "←": scrollLeft,
      "→": scrollWidth - clientWidth - scrollLeft,
      "↓": scrollHeight - clientHeight - scrollTop,
    };
    const arrows = Object.entries(beyond).flatMap(([arrow, pixels]) => (pixels > SLACK_PX ? [arrow] : []));
    this.element.dataset.more = arrows.join("");
    // The keyboard must be able to scroll it too.
    const scrolls = scrollHeight > clientHeight || scrollWidth > clientWidth;
    if (scrolls && !this.content.querySelector("[tabindex]")) this.box.tabIndex = 0;
    else this.box.removeAttribute("tabindex");
  }

  /** @param {...(Node | string)} children */
  fill(...children) {
    this.content.replaceChildren(...children);
    this.box.scrollTop = 0;
    this.showMore();
  }
}

/** A board that is scaled to the room there is, and that keeps what is lit in sight. */
export class Stage extends Scroller {
  /** @param {BoardView} view */
  constructor(view) {
    super("stage", view.element);
    this.view = view;
  }

  resized() {
    const board = this.view.element;
    const scaled = board.querySelector(".working, .grid");
    if (scaled instanceof HTMLElement && this.box.clientHeight > 0) {
      const room = this.box.clientHeight - (board.offsetHeight - scaled.offsetHeight);
      // Rounded down, so that a pixel of rounding can't set it swinging.
      board.style.setProperty("--height", `${Math.floor(room / 4) * 4}px`);
    }
    this.#scrollToLit();
    this.showMore();
  }

  /** @param {Parameters<BoardView["mark"]>[1]} focus */
  light(focus) {
    this.view.mark("lit", focus);
    this.resized();
  }

  /** Shows all that is lit if that fits, or else as large a part as does. */
  #scrollToLit() {
    const [frame, all] = [this.box.getBoundingClientRect(), findAll(".square.lit, .total.lit", this.content)];
    if (all.length === 0) return;
    const around = (/** @type {HTMLElement[]} */ parts) => {
      const boxes = parts.map((it) => it.getBoundingClientRect());
      const [lefts, rights] = [boxes.map((it) => it.left), boxes.map((it) => it.right)];
      const [tops, bottoms] = [boxes.map((it) => it.top), boxes.map((it) => it.bottom)];
      const [x, y] = [Math.min(...lefts), Math.min(...tops)];
      return new DOMRect(x, y, Math.max(...rights) - x, Math.max(...bottoms) - y);
    };
    const choices = [all, all.filter((it) => !it.closest(".letters")), all.filter((it) => it.closest(".letters"))];
    const spans = choices.filter((parts) => parts.length > 0).map(around);
    const lit =
      spans.find(({ width, height }) => width <= frame.width && height <= frame.height) ?? around(all.slice(0, 1));
    const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
      before < 0 || after > 0 ? (before + after) / 2 : 0;
    this.box.scrollBy(
      shift(lit.left - frame.left, lit.right - frame.right),
      shift(lit.top - frame.top, lit.bottom - frame.bottom),
    );
  }
}
