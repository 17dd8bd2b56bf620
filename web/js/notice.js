// Messages above the page.

/** @import { Refused } from "./types.js" */
import { capital, closeButton, find, make } from "./dom.js";

/** Something that the engine or the page will not do, and why. */
export class Refusal extends Error {
  /** @param {Partial<Refused>} details */
  constructor({ message, help, line, column, editable = false }) {
    super([message, help].flatMap((part) => (part ? [`${capital(part)}.`] : [])).join(" "));
    this.line = line ?? null;
    this.column = column ?? null;
    /** The fault is in a puzzle's text, which the editor can mend. */
    this.editable = editable;
  }
}

const notices = find("#notices");

/**
 * A note of the engine's, as a sentence. One that ends in a quotation has its own last mark.
 * @param {string} note
 */
export function sentence(note) {
  return capital(note) + (note.endsWith("”") ? "" : ".");
}

export function clearNotice() {
  notices.replaceChildren();
}

/**
 * @param {"good" | "bad" | "note"} tone
 * @param {...(Node | string)} content
 */
export function notify(tone, ...content) {
  const notice = make("div", { class: `notice ${tone}` }, make("p", {}, ...content));
  notice.append(closeButton(clearNotice, "Dismiss"));
  notices.replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
export function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function report(error) {
  if (!isCancelled(error)) notify("bad", error instanceof Error ? error.message : String(error));
}
