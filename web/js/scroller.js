// Boxes that scroll, and show that they do.

/** @import { BoardView } from "./board.js" */
import { findAll, make } from "./dom.js";

/** Less than this is rounding or padding. */
const SLACK_PX = 7;

/** @param {HTMLElement[]} parts */
function boxAround(parts) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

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
    const scaled = board.querySelector(".working, .shape");
    if (scaled instanceof HTMLElement && this.box.clientHeight > 0) {
      const room = this.box.clientHeight - (board.offsetHeight - scaled.offsetHeight);
      // Rounded down, so that a pixel of rounding can't set it swinging.
      board.style.setProperty("--height", `${Math.floor(room / 4) * 4}px`);
    }
    this.#scrollToLit();
    this.showMore();
  }

  /** @param {Parameters<BoardView["highlight"]>[1]} focus */
  light(focus) {
    this.view.highlight("lit", focus);
    this.view.outlineSums(focus.sums ?? []);
    this.resized();
  }

  /** Shows all that is lit if that fits, or else as large a part as does. */
  #scrollToLit() {
    const frame = this.box.getBoundingClientRect();
    const all = findAll(".square.lit, .total.lit", this.content);
    if (all.length === 0) return;
    const inTable = all.filter((part) => part.closest(".letters"));
    const onBoard = all.filter((part) => !part.closest(".letters"));
    const spans = [all, onBoard, inTable].filter((parts) => parts.length > 0).map(boxAround);
    const fitting = spans.find(({ width, height }) => width <= frame.width && height <= frame.height);
    const lit = fitting ?? boxAround(all.slice(0, 1));
    const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
      before < 0 || after > 0 ? (before + after) / 2 : 0;
    this.box.scrollBy(
      shift(lit.left - frame.left, lit.right - frame.right),
      shift(lit.top - frame.top, lit.bottom - frame.bottom),
    );
  }
}
