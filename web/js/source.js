// A box for a puzzle's text, with numbered lines, that can mark the line of an error.

/** @import { NearReading } from "./types.js" */
import { button, fieldsOf, fillIn, find, make } from "./dom.js";
import { isCancelled, Refusal, sentence } from "./notice.js";
import { keepDraft } from "./store.js";
import { say } from "./words.js";

const MOST_NUMBERED_LINES = 999;
/** A line this long with words in it is prose, which wraps. A drawn puzzle must keep its lines. */
const PROSE_LENGTH = 28;

export class Source {
  /**
   * @param {string} selector of a textarea inside a `.source`
   * @param {string} useReading the message on the button that submits what was read of a text
   */
  constructor(selector, useReading) {
    this.useReading = useReading;
    this.box = find(selector, HTMLTextAreaElement);
    this.numbers = make("div", { class: "numbers", "aria-hidden": "true" });
    this.marker = make("div", { class: "marker", hidden: "" });
    this.message = make("div", { id: `${this.box.id}-error`, role: "alert" });
    const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
    for (const [name, value] of Object.entries(plain)) this.box.setAttribute(name, value);
    this.box.setAttribute("aria-describedby", this.message.id);
    this.box.before(this.marker, this.numbers);
    this.wayBack = make("div", { class: "way-back" });
    this.box.parentElement?.after(this.message, this.wayBack);
    keepDraft(this.box);
    this.#layOut();
    this.box.addEventListener("input", () => this.#layOut());
    // An error is about the text and the rules as they were.
    this.box.form?.addEventListener("input", () => this.clearError());
    this.box.addEventListener("scroll", () =>
      this.box.parentElement?.style.setProperty("--scroll", `${this.box.scrollTop}px`),
    );
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#submit();
    });
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text.replace(/^\ufeff/, "");
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Safari 15 has no `requestSubmit`. */
  #submit() {
    find("[type=submit]", HTMLElement, this.box.form ?? document).click();
  }

  #layOut() {
    const isProse = (/** @type {string} */ line) =>
      line.length > PROSE_LENGTH && /\p{L}+ \p{L}+|\p{Script=Han}{8}/u.test(line);
    const wraps = this.text.split("\n").some(isProse);
    this.box.wrap = wraps ? "soft" : "off";
    this.box.parentElement?.classList.toggle("prose", wraps);
    const lines = Math.min(this.text.split("\n").length, MOST_NUMBERED_LINES);
    this.numbers.textContent = Array.from({ length: lines }, (_, index) => index + 1).join("\n");
  }

  clearError() {
    this.marker.hidden = true;
    this.box.ariaInvalid = null;
    this.message.replaceChildren();
  }

  /**
   * Puts other text in the box, with a way back to what was there.
   * @param {string} text
   * @param {boolean} hasOwnRules the text names its rules, so the form's are cleared
   */
  replaceText(text, hasOwnRules = false) {
    const typed = this.text;
    const { form } = this.box;
    const fields = form ? fieldsOf(form) : {};
    if (hasOwnRules) form?.reset();
    this.text = text;
    const undo = () => {
      if (form) fillIn(form, fields);
      this.text = typed;
      this.wayBack.replaceChildren();
    };
    this.wayBack.replaceChildren();
    if (typed.trim() !== "" && typed !== text) {
      this.wayBack.append(button(say("web-put-back"), undo, { class: "link" }));
    }
  }

  /** @param {string} puzzle */
  #submitInstead(puzzle) {
    this.replaceText(puzzle, true);
    this.#submit();
  }

  /**
   * Each other reading, with a button that puts it in the box and submits it.
   * @param {NearReading[]} readings
   */
  nearReadings(readings) {
    return readings.map(({ words, puzzle }) =>
      make(
        "p",
        {},
        sentence(words),
        " ",
        button(say("web-try-reading"), () => this.#submitInstead(puzzle)),
      ),
    );
  }

  /**
   * What was read of a text that was refused, to be edited or used as it is.
   * @param {string} reading
   */
  #offerReading(reading) {
    const box = make("textarea", { rows: reading.split("\n").length + 1, spellcheck: "false" }, reading);
    // To edit the reading is not to edit the text that the error is about.
    box.addEventListener("input", (event) => event.stopPropagation());
    const label = make("label", {}, say("web-reading-label"), box);
    const use = button(say(this.useReading), () => this.#submitInstead(box.value), { class: "primary" });
    this.message.append(make("div", { class: "reading" }, label, use));
  }

  /** @param {unknown} error */
  showError(error) {
    if (!(error instanceof Error) || isCancelled(error)) return;
    const { line, column } = error instanceof Refusal ? error : { line: null, column: null };
    const place = line ? [make("b", {}, say("web-error-place", { line, column: column ?? 1 }), " ")] : [];
    this.message.replaceChildren(make("div", { class: "notice bad" }, make("p", {}, ...place, error.message)));
    if (error instanceof Refusal && error.reading) this.#offerReading(error.reading);
    this.box.ariaInvalid = "true";
    this.marker.hidden = !line;
    if (!line) return;
    this.marker.dataset.line = String(line);
    this.marker.style.setProperty("--at", String(line));
    const lines = this.text.split("\n");
    const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const caret = above + [...(lines[line - 1] ?? "")].slice(0, (column ?? 1) - 1).join("").length;
    this.box.focus();
    this.box.setSelectionRange(caret, caret);
    this.box.scrollTop = Math.max(0, line - 3) * this.marker.offsetHeight;
  }
}
