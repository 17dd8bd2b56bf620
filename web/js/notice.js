// Messages above the page.

/** @import { Refused } from "./types.js" */
import { capital, closeButton, find, make } from "./dom.js";
import { say } from "./words.js";

/**
 * The engine quotes as a terminal does.
 * @param {string} text
 */
function quoted(text) {
  return text.replace(/`([^`]+)`/g, "“$1”");
}

/** Something that the engine will not do, and why. */
export class Refusal extends Error {
  /** @param {Refused} details */
  constructor({ kind, message, help, line, column, editable, reading, needs_encoding }) {
    super(help ? `${sentence(message)} ${sentence(help)}` : sentence(message));
    this.kind = kind;
    this.line = line;
    this.column = column;
    /** The fault is in a puzzle's text, which the editor can mend. */
    this.editable = editable;
    /** What was read of a text, if the rest of it was not understood. */
    this.reading = reading;
    this.needsEncoding = needs_encoding;
  }
}

const notices = find("#notices");

/**
 * A note of the engine's, as a sentence.
 * @param {string} note
 */
export function sentence(note) {
  const text = capital(quoted(note));
  const hasLastMark = /\p{Sentence_Terminal}[\p{Pf}\p{Pi}\s]*$/u.test(text);
  return hasLastMark ? text : say("web-sentence", { text });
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
  notice.append(closeButton(() => notice.remove(), say("web-dismiss")));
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
