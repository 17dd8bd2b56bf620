// The panel beside the board, which holds one note at a time.

/** @import { Stage } from "./scroller.js" */
/** @import { Focus } from "./types.js" */
import { closeButton, find, findAll, make } from "./dom.js";
import { Scroller } from "./scroller.js";

/**
 * @typedef {object} Note
 * @property {"hint" | "reasoning" | "sets" | "good" | "bad" | "finish"} tone
 * @property {string} title
 * @property {(Node | string)[]} body
 * @property {HTMLElement[]} [actions] the one to press next comes last
 * @property {HTMLElement} [aside] stands beside the title
 * @property {Partial<Focus>} [focus]
 * @property {boolean} [hidesNames] it speaks of what is lit, so the board needs no names
 * @property {() => unknown} [follow] brings it up to date after a move; without this, a move closes it
 * @property {() => unknown} [onward] what the Hint button does while it shows
 */

export class Panel {
  element = find("#coach");
  /** @type {Note | null} */
  note = null;
  #words = new Scroller("words");

  /**
   * @param {Stage} stage
   * @param {() => void} refocus gives the focus back to the board
   * @param {() => void} redraw draws the board as the game has it
   */
  constructor(stage, refocus, redraw) {
    this.stage = stage;
    this.refocus = refocus;
    this.redraw = redraw;
  }

  /** Takes back what the last note asked for. */
  #settle() {
    this.element.ariaBusy = null;
    for (const control of findAll(".beckoning")) control.classList.remove("beckoning");
  }

  clear() {
    this.#settle();
    if (this.element.contains(document.activeElement)) this.refocus();
    this.note = null;
    this.element.replaceChildren();
    this.stage.view.showNames(null);
    this.redraw();
    this.stage.light({});
  }

  /**
   * @param {Note} note
   * @param {boolean} isUpdate it replaces a note on the same thing, so the words stay where they are scrolled to
   */
  show(note, isUpdate = false) {
    this.#settle();
    const { tone, title, body, actions = [], aside = "", focus = {} } = note;
    const hadFocus = this.element.contains(document.activeElement);
    const scrolled = isUpdate ? this.#words.box.scrollTop : 0;
    const close = tone === "finish" ? "" : closeButton(() => this.clear());
    const heading = make("div", { class: "heading" }, make("h2", {}, title), aside, close);
    const buttons = actions.length > 0 ? make("div", { class: "actions" }, ...actions) : "";
    this.note = note;
    this.element.replaceChildren(make("div", { class: `note ${tone}` }, heading, this.#words.element, buttons));
    this.#words.fill(...body);
    this.#words.box.scrollTop = scrolled;
    if (hadFocus) (actions.at(-1) ?? { focus: this.refocus }).focus();
    const usesNames = (tone === "hint" || tone === "reasoning") && !note.hidesNames;
    this.stage.view.showNames(usesNames ? this.#words.content.textContent : null);
    this.redraw();
    this.stage.light(focus);
  }
}
