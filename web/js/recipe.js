// The fields that say what puzzles to make, for the New game dialog and the Make page alike.

/** @import { Replies } from "./types.js" */
import { capital, fieldsOf, fillIn, find, findAll, make } from "./dom.js";
import { ask } from "./engine.js";

/** @typedef {{ kind: string, level?: string, [option: string]: unknown }} Recipe the fields of the form */

/** @type {Promise<Replies["themes"]> | undefined} */
let themes;

/** The themes, the languages and the techniques. */
export function choices() {
  themes ??= ask("themes").catch((error) => {
    themes = undefined;
    throw error;
  });
  return themes;
}

/**
 * @param {string} value
 * @param {string} label
 */
export function kindButton(value, label) {
  return make("label", {}, make("input", { type: "radio", name: "kind", value }), label);
}

/** A value in any of these fields takes the place of a level. */
const FINER_THAN_LEVEL = ["sets", "grade", "technique"];

export class RecipeForm {
  /**
   * @param {string} selector of a form that holds a `.recipe`
   * @param {Recipe} recipe
   */
  constructor(selector, recipe) {
    this.form = find(selector, HTMLFormElement);
    find(".recipe", HTMLElement, this.form).append(find("#recipe", HTMLTemplateElement).content.cloneNode(true));
    const kinds = find(".kinds", HTMLElement, this.form);
    find("legend", HTMLElement, kinds).after(
      kindButton("missing-digits", "Missing digits"),
      kindButton("letters", "A few letters"),
    );
    kinds.append(kindButton("root", "Square root"), kindButton("crossword", "Crossword"));
    find("[data-kinds~=division]", HTMLElement, this.form).dataset.kinds = "multiplication division root";
    this.form.addEventListener("input", () => this.showFields());
    fillIn(this.form, recipe);
    find("details", HTMLDetailsElement, this.form).open = ["sets", "precedence", "fractions", "no_negatives"].some(
      (name) => name in recipe,
    );
    this.showFields();
    this.chosen = { language: "en", ...recipe };
  }

  async listThemes() {
    const list = find("[name=theme]", HTMLSelectElement, this.form);
    const names = await choices();
    if (list.length > 0) return;
    list.append(...names.themes.map((name) => make("option", { value: name }, capital(name))));
    const languages = names.languages.map(([code, name]) => make("option", { value: code }, name));
    find("[name=language]", HTMLSelectElement, this.form).append(...languages);
    const { theme, language } = /** @type {Recipe} */ (this.chosen);
    fillIn(this.form, { language });
    list.selectedIndex = Math.max(0, names.themes.indexOf(String(theme)));
  }

  /** Only the fields of the chosen kind are shown and sent. */
  showFields() {
    const { kind } = fieldsOf(this.form);
    for (const group of findAll("[data-kinds]", this.form)) {
      group.hidden = !group.dataset.kinds?.split(" ").includes(String(kind));
      for (const field of findAll("input, select, textarea", group)) field.toggleAttribute("disabled", group.hidden);
    }
    const fields = fieldsOf(this.form);
    const isFiner = FINER_THAN_LEVEL.some((name) => name in fields);
    for (const level of findAll("[name=level]", this.form)) level.toggleAttribute("disabled", isFiner);
  }

  /** @returns {Recipe} */
  get recipe() {
    const { kind, size, count: _, ...rest } = fieldsOf(this.form);
    return { kind: String(kind), ...(size ? { size: Number(size) } : {}), ...rest };
  }
}
