// The Make page's form of what to make.

import { capital, fieldsOf, find, findAll, make } from "./dom.js";
import { choices, kindGroup, RecipeForm } from "./recipe.js";
import { keepDraft, readRecord, writeRecord } from "./store.js";
import { say } from "./words.js";

const KEPT_FORM = "sumsmith/make-form";
/** The entry of the list of themes that stands for the words in the box. */
const OWN_WORDS = "";

class MakeForm extends RecipeForm {
  constructor() {
    super("#make-form", readRecord(KEPT_FORM)?.fields ?? { kind: "alphametic" });
    this.theme = find("[name=theme]", HTMLSelectElement, this.form);
    this.words = find("#make-words", HTMLTextAreaElement);
    this.kinds.append(kindGroup("web-group-own", { compose: "A + _\n= B", document: "≡ □\n≡≡≡" }));
    this.theme.closest("label")?.setAttribute("data-kinds", "alphametic compose");
    for (const box of findAll("textarea", this.form)) {
      if (box instanceof HTMLTextAreaElement) keepDraft(box);
    }
    this.words.addEventListener("input", () => this.#followWords());
    this.form.addEventListener("input", () => {
      const { words: _, document: __, ...fields } = fieldsOf(this.form);
      writeRecord(KEPT_FORM, { fields });
      this.#showSource();
    });
    this.restore();
    this.#showSource();
  }

  /** @override */
  async listChoices() {
    await super.listChoices();
    const { techniques } = await choices();
    const list = find("[name=technique]", HTMLSelectElement, this.form);
    if (list.length > 1) return;
    list.append(...techniques.map(({ id, name }) => make("option", { value: id }, capital(name))));
    list.value = String(this.first.technique ?? "");
    this.theme.append(make("option", { value: OWN_WORDS }, say("web-own-words")));
    if (!this.first.theme) this.#followWords();
    this.showFields();
    this.#showSource();
  }

  /** Typing words chooses them, and clearing the box goes back to a theme. */
  #followWords() {
    if (this.words.value.trim() !== "") this.theme.value = OWN_WORDS;
    else if (this.theme.value === OWN_WORDS) this.theme.selectedIndex = 0;
  }

  #showSource() {
    const isOwn = this.theme.value === OWN_WORDS;
    this.words.required = isOwn && this.theme.length > 0;
    find("#words-unused").hidden = isOwn || this.words.disabled || this.words.value.trim() === "";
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
