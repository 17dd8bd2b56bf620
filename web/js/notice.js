// Messages above the page.

/** @import { Refused } from "./types.js" */
import { capital, closeButton, find, make } from "./dom.js";

/**
 * The engine quotes as a terminal does.
 * @param {string} text
 */
function quoted(text) {
  return text.replace(/`([^`]+)`/g, "“$1”");
}

/** Something that the engine or the page will not do, and why. */
export class Refusal extends Error {
  /** @param {Partial<Refused>} details */
  constructor({ kind, message, help, line, column, editable = false }) {
    super([message, help].flatMap((part) => (part ? [`${capital(quoted(part))}.`] : [])).join(" "));
    this.kind = kind;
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
  return note.endsWith("”") ? capital(note) : `${capital(quoted(note))}.`;
}

/** @param {string} topic */
export function withdraw(topic) {
  notices.querySelector(`[data-topic="${topic}"]`)?.remove();
}

/**
 * A message that stays until it is dismissed, or withdrawn as no longer true.
 * @param {string} topic
 * @param {"good" | "bad" | "note"} tone
 * @param {...(Node | string)} content
 */
export function announce(topic, tone, ...content) {
  withdraw(topic);
  const notice = make("div", { class: `notice ${tone}`, "data-topic": topic }, make("p", {}, ...content));
  notice.append(closeButton(() => notice.remove(), "Dismiss"));
  notices.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * A message about what has just happened. The next move, game or view clears it.
 * @param {"good" | "bad" | "note"} tone
 * @param {...(Node | string)} content
 */
export function notify(tone, ...content) {
  announce("latest", tone, ...content);
}

export function clearNotice() {
  withdraw("latest");
}

/** @param {unknown} error */
export function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function report(error) {
  if (!isCancelled(error)) notify("bad", error instanceof Error ? error.message : String(error));
}
