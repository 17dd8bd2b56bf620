// What the panel says besides hints: a sum's sets, the check of the player's work, and refusals.

/** @import { Move } from "./game.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Square } from "./types.js" */
import { button, capital, make } from "./dom.js";
import * as game from "./game.js";
import { isCancelled } from "./notice.js";
import { localSign, say } from "./words.js";

/**
 * @param {Panel} panel
 * @param {unknown} error
 */
export function refuse(panel, error) {
  if (!(error instanceof Error) || isCancelled(error)) return;
  panel.show({ tone: "bad", title: say("web-not-done"), body: [make("p", {}, error.message)] });
}

/** @param {Panel} panel */
export function notRight(panel) {
  const body = [make("p", {}, say("web-not-right-body"))];
  panel.show({ tone: "bad", title: say("web-not-right"), body });
}

/** Marks mistakes on the board. Each mark stays until it is mended, whatever the panel shows. */
export class Checker {
  /** @type {number[]} */
  #marked = [];
  /** Whether the panel's note is this check's. */
  #isOnShow = () => false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
  }

  /** @param {Square[]} squares */
  withMarks(squares) {
    if (this.#marked.length === 0) return squares;
    const fault = say("web-marked-wrong");
    // A right digit that clashes with a wrong one is not counted, so it is not marked either.
    const keepsOthers = !this.#isOnShow();
    return squares.map((square, slot) => {
      if (this.#marked.includes(slot)) return { ...square, fault };
      return keepsOthers ? square : { ...square, fault: undefined };
    });
  }

  async check() {
    const { wrong, text } = await game.consult("check");
    this.#marked = wrong;
    this.#report(text, say("web-check-good"));
  }

  /** Takes the marks off what a move has mended. */
  async recheck() {
    if (this.#marked.length === 0) return;
    const { wrong, text } = await game.consult("check", { among: this.#marked });
    this.#marked = wrong;
    if (this.#isOnShow()) this.#report(text, say("web-check-mended"));
    else this.panel.redraw();
  }

  /**
   * @param {string} text
   * @param {string} praise the title if nothing is marked
   */
  #report(text, praise) {
    if (game.state?.solved) return;
    const body = [make("p", {}, text)];
    if (this.#marked.length === 0) {
      this.panel.show({ tone: "good", title: praise, body });
      return;
    }
    this.#isOnShow = () => this.panel.note?.body === body;
    // The note outlasts a move, since `recheck` brings it up to date.
    this.panel.show({ tone: "bad", title: say("web-check-bad"), body, follow: () => {} });
  }
}

/**
 * Lists a sum's sets, and keeps the list up to date.
 * @param {Panel} panel
 * @param {number} sum
 * @param {(move: Move) => unknown} play
 */
export async function listSets(panel, sum, play, isUpdate = false) {
  const { all, fitting, sets, signs, total } = await game.consult("sets", { sum });
  if (game.state?.solved || (isUpdate && panel.note?.tone !== "sets")) return;
  const { name, slots } = panel.stage.view.board.sums[sum];
  const list = make("ul", { class: "set-list" });
  for (const { numbers, fits } of sets) {
    const terms = numbers.map((number, place) => `${number} ${localSign(signs[place] ?? "")}`);
    const text = terms.join(" ").trim();
    const ruledOut = make("span", { class: "unseen" }, ` ${say("web-set-ruled-out")}`);
    list.append(make("li", {}, fits ? text : make("s", {}, text, ruledOut)));
  }
  /** @type {HTMLElement[]} */
  const body = [list];
  if (all > sets.length) body.push(make("p", {}, say("web-sets-listed", { count: sets.length })));
  const title =
    fitting === all
      ? say("web-sets-title", { sum: capital(name), total, count: all })
      : say("web-sets-title-left", { sum: capital(name), total, count: all, left: fitting });
  const actions = [
    button(say("web-restore"), () => play({ do: "restore", sum })),
    button(say("web-narrow"), () => play({ do: "narrow", sum }), { class: "primary" }),
  ];
  const follow = () => listSets(panel, sum, play, true);
  panel.show({ tone: "sets", title, body, actions, focus: { slots, sums: [sum] }, follow }, isUpdate);
}
