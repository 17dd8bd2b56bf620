// The Make page's two forms: what to make, and how to print it.

import { capital, fieldsOf, find, make } from "./dom.js";
import { choices, kindButton, RecipeForm } from "./recipe.js";
import { keepDraft } from "./store.js";

const FIRST = "missing-digits letters";
const WORKINGS = "multiplication division root";
const WITH_DIGITS = `${FIRST} alphametic doubly-true ${WORKINGS} crossword`;
const GRADED = `grid ${WITH_DIGITS}`;
/** The entry of the list of themes that stands for the words in the box. */
const OWN = "";

/**
 * @param {string} label
 * @param {Record<string, string | number>} attributes
 * @param {string} [kinds] those that have it
 */
function input(label, attributes, kinds) {
  return make("label", { "data-kinds": kinds }, label, make("input", attributes));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} [kinds]
 */
function tick(label, name, kinds) {
  return make("label", { class: "tick", "data-kinds": kinds }, make("input", { type: "checkbox", name }), label);
}

/** @param {[value: string, text: string][]} entries */
function options(entries) {
  return entries.map(([value, text]) => make("option", { value }, text));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: string][]} entries
 * @param {string} kinds
 */
function select(label, name, entries, kinds) {
  return make("label", { "data-kinds": kinds }, label, make("select", { name }, ...options(entries)));
}

/**
 * @param {string} example
 * @param {string} pattern
 */
function typed(example, pattern) {
  return { placeholder: example, title: `Such as ${example}`, pattern };
}

const RANGE = " *\\d{1,2} *((\\.\\.|-) *\\d{1,2})? *";

function moreOptions() {
  const signs = /** @type {[string, string][]} */ ([
    ["+", "Add"],
    ["-", "Subtract"],
    ["*", "Multiply"],
  ]);
  const fields = [
    input("Grade", { name: "grade", ...typed("3, or 1..6", RANGE) }, GRADED),
    select("Technique to practise", "technique", [["", "Any"]], GRADED),
    select("Operation", "operator", [["", "Usual"], ...signs], `${FIRST} alphametic`),
    select(
      "Signs",
      "operators",
      [
        ["", "Usual"],
        ["+", "+"],
        ["+-", "+ −"],
        ["+-x/", "+ − × ÷"],
      ],
      "grid crossword",
    ),
    input(
      "Size of the numbers",
      { name: "digits", ...typed("3 digits, or 3x2", " *\\d *([xX×] *\\d)? *") },
      `${FIRST} ${WORKINGS} crossword`,
    ),
    input("Different letters", { name: "letters", ...typed("3, or 2..4", RANGE) }, "letters"),
    input("Addends", { name: "addends", ...typed("3, or 2..4", RANGE) }, "alphametic doubly-true"),
    input("Word for the total", { name: "total" }, "alphametic"),
    input("Answer to spell", { name: "answer_phrase", placeholder: "WELL DONE" }, "alphametic"),
    input("Base", { name: "base", type: "number", min: 2, max: 36, placeholder: 10 }, WITH_DIGITS),
    tick("Choose a word to spell", "chosen_answer", "alphametic"),
    tick("Only these words", "no_other_words", "alphametic"),
    tick("Use 1 to 9 once each", "once", "missing-digits"),
    tick("No digits, only letters", "no_digits", "letters"),
    tick("Ask a question, as in a contest", "question", "letters"),
  ];
  return make(
    "details",
    { "data-kinds": GRADED },
    make("summary", {}, "Grade, technique and more"),
    make("div", { class: "fields" }, ...fields),
  );
}

class MakeForm extends RecipeForm {
  constructor() {
    super("#make-form", { kind: "alphametic" });
    this.theme = find("[name=theme]", HTMLSelectElement, this.form);
    this.words = find("#make-words", HTMLTextAreaElement);
    const phrase = input(
      "Your phrase, with _ for any word",
      { name: "phrase", placeholder: "MERRY + XMAS = SANTA", required: "" },
      "compose",
    );
    const kinds = find(".kinds", HTMLElement, this.form);
    kinds.append(kindButton("compose", "My own phrase"));
    kinds.after(phrase);
    find("[name=level]", HTMLElement, this.form).closest("fieldset")?.setAttribute("data-kinds", GRADED);
    for (const field of [this.theme, this.words])
      field.closest("label")?.setAttribute("data-kinds", "alphametic compose");
    this.unused = make(
      "p",
      { class: "examples" },
      "These words are not in use. Choose “Your own words” as the theme to use them.",
    );
    this.words.closest("label")?.after(this.unused, moreOptions());
    keepDraft(this.words);
    this.words.addEventListener("input", () => this.#followWords());
    this.form.addEventListener("input", () => this.#showSource());
    this.showFields();
    this.#showSource();
  }

  /** @override */
  async listThemes() {
    await super.listThemes();
    const { techniques } = await choices();
    const list = find("[name=technique]", HTMLSelectElement, this.form);
    if (list.length > 1) return;
    list.append(...options(techniques.map((name) => [name, capital(name.replaceAll("-", " "))])));
    this.theme.append(...options([[OWN, "Your own words"]]));
    this.#followWords();
    this.#showSource();
  }

  /** Typing words chooses them, and clearing the box goes back to a theme. */
  #followWords() {
    if (this.words.value.trim() !== "") this.theme.value = OWN;
    else if (this.theme.value === OWN) this.theme.selectedIndex = 0;
  }

  #showSource() {
    const isOwn = this.theme.value === OWN;
    this.words.required = isOwn && this.theme.length > 0;
    this.unused.hidden = isOwn || this.words.disabled || this.words.value.trim() === "";
  }

  /** @override */
  get recipe() {
    const { words, chosen_answer, ...recipe } = super.recipe;
    if (chosen_answer) recipe.answer_phrase ??= true;
    // A crossword has one size.
    if (recipe.kind === "crossword" && recipe.digits) recipe.digits = Number.parseInt(String(recipe.digits), 10);
    return words && !recipe.theme ? { ...recipe, words } : recipe;
  }

  get count() {
    return Number(fieldsOf(this.form).count);
  }
}

export const order = new MakeForm();

export const sheet = find("#sheet-form", HTMLFormElement);
find("[name=paper]", HTMLSelectElement, sheet).append(
  ...options([
    ["a5", "A5"],
    ["6x9", "6 × 9 inches"],
  ]),
);
find(".tick", HTMLElement, sheet).before(
  input("Versions", { name: "versions", type: "number", min: 1, max: 26, placeholder: 1 }),
);
find(".fields", HTMLElement, sheet).append(tick("Hints", "hints"), tick("Points, by grade", "points"));
find("#made-text").before(make("button", { type: "submit", value: "docx" }, "For Word"));
