// A box for a puzzle's text, with numbered lines, that can mark the line of an error.

/** @import { NearReading } from "./types.js" */
import { button, fieldsOf, fillIn, find, make } from "./dom.js";
import { isCancelled, Refusal } from "./notice.js";
import { keepDraft } from "./store.js";

export class Source {
  /** @param {string} selector of a textarea inside a `.source` */
  constructor(selector) {
    this.box = find(selector, HTMLTextAreaElement);
    this.numbers = make("div", { class: "numbers", "aria-hidden": "true" });
    this.marker = make("div", { class: "marker", hidden: "" });
    this.message = make("div", { id: `${this.box.id}-error`, role: "alert" });
    const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
    for (const [name, value] of Object.entries(plain)) this.box.setAttribute(name, value);
    this.box.setAttribute("aria-describedby", this.message.id);
    this.box.before(this.marker, this.numbers);
    this.box.parentElement?.after(this.message);
    keepDraft(this.box);
    this.#number();
    this.box.addEventListener("input", () => this.#number());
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

  #number() {
    const lines = Math.min(this.text.split("\n").length, 999);
    this.numbers.textContent = Array.from({ length: lines }, (_, index) => index + 1).join("\n");
  }

  clearError() {
    this.marker.hidden = true;
    this.box.ariaInvalid = null;
    this.message.replaceChildren();
  }

  /**
   * A button for each other reading, which puts it in the box and submits it.
   * @param {NearReading[]} readings
   */
  nearButtons(readings) {
    const take = (/** @type {string} */ puzzle) => {
      const [typed, { form }] = [this.text, this.box];
      const fields = form ? fieldsOf(form) : {};
      // The reading's own text names its rules.
      form?.reset();
      this.text = puzzle;
      this.#submit();
      const undo = () => {
        if (form) fillIn(form, fields);
        this.text = typed;
      };
      this.message.replaceChildren(button("Put back what I typed", undo, { class: "link" }));
    };
    return readings.map(({ words, puzzle }) => button(`Try it ${words}`, () => take(puzzle)));
  }

  /** @param {unknown} error */
  showError(error) {
    if (!(error instanceof Error) || isCancelled(error)) return;
    const { line, column } = error instanceof Refusal ? error : { line: null, column: null };
    const place = line ? [make("b", {}, `Line ${line}, column ${column}: `)] : [];
    this.message.replaceChildren(make("div", { class: "notice bad" }, make("p", {}, ...place, error.message)));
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
