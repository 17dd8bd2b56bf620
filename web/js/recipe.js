// The fields that say what puzzles to make, for the New game dialog and the Make page alike.

/** @import { Choices } from "./types.js" */
import { capital, fieldsOf, fillIn, find, findAll, make } from "./dom.js";
import { ask } from "./engine.js";
import { kindName } from "./names.js";
import { language, say } from "./words.js";

/** @typedef {{ kind: string, level?: string, [option: string]: unknown }} Recipe the fields of the form */

/** The kinds as a player would group them, each with a small picture of itself. */
const GROUPS = [
  {
    title: "web-group-gaps",
    kinds: {
      "missing-number": "□ + 7\n= 12",
      "missing-digits": "4□\n+ □7",
      signs: "8 ○ 2\n= 4",
      pictures: "★ + ★\n= 10",
    },
  },
  {
    title: "web-group-boards",
    kinds: {
      "cross-math": "□+3=□\n+   \n□   ",
      wall: "▭\n▭▭\n▭▭▭",
      "magic-square": "2 □ 6\n□ 5 □\n4 □ 8",
      "magic-triangle": "○\n○ ○\n○ ○ ○",
      grid: "□+□×□\n□−□+□\n□×□−□",
    },
  },
  {
    title: "web-group-letters",
    kinds: {
      letters: "AB + B\n= BA",
      alphametic: "SEND\n+MORE",
      "doubly-true": "ONE\n+ONE",
      crossword: "A×B=C\nD+E=F",
    },
  },
  {
    title: "web-group-workings",
    kinds: { multiplication: "□□\n×8□", division: "7)□□□", root: "√□□□" },
  },
];

/** A value in any of these fields takes the place of a level. */
const FINER_THAN_LEVEL = ["sets", "grade", "technique"];

/** @type {Promise<Choices> | undefined} */
let asking;

/** The themes, the languages of number names and the techniques. */
export function choices() {
  asking ??= ask("choices").catch((error) => {
    asking = undefined;
    throw error;
  });
  return asking;
}

/**
 * @param {string} title
 * @param {Record<string, string | undefined>} kinds
 */
export function kindGroup(title, kinds) {
  const group = make("fieldset", { class: "choices kinds" }, make("legend", {}, say(title)));
  for (const [value, sample] of Object.entries(kinds)) {
    const radio = make("input", { type: "radio", name: "kind", value });
    group.append(
      make("label", {}, radio, make("i", { "data-sample": sample, "aria-hidden": "true" }), kindName(value)),
    );
  }
  return group;
}

/**
 * A recipe as the engine takes it. The form has one tick for a working in blanks or in letters.
 * @param {Recipe} recipe
 */
export function forEngine({ skeleton, ...recipe }) {
  const isInLetters = ["multiplication", "division", "root"].includes(recipe.kind) && !skeleton;
  return isInLetters ? { ...recipe, keyword: true } : recipe;
}

export class RecipeForm {
  /**
   * @param {string} selector of a form that holds a `.recipe`
   * @param {Recipe} recipe
   */
  constructor(selector, recipe) {
    this.form = find(selector, HTMLFormElement);
    this.first = recipe;
    const fields = find(".recipe", HTMLElement, this.form);
    this.kinds = make("div", { class: "groups" }, ...GROUPS.map(({ title, kinds }) => kindGroup(title, kinds)));
    fields.append(find("#recipe", HTMLTemplateElement).content.cloneNode(true));
    find(".level-reason", HTMLElement, fields).after(this.kinds);
    this.form.addEventListener("input", () => this.showFields());
    this.restore();
  }

  /** Fills in the recipe that the form starts with, and unfolds what it uses. */
  restore() {
    fillIn(this.form, this.first);
    for (const folded of findAll("details", this.form)) {
      const isUsed = findAll("[name]", folded).some((field) => this.first[field.getAttribute("name") ?? ""]);
      folded.toggleAttribute("open", isUsed);
    }
    this.showFields();
  }

  /** Fills the lists that only the engine knows. */
  async listChoices() {
    const themeList = find("[name=theme]", HTMLSelectElement, this.form);
    const { themes, languages } = await choices();
    if (themeList.length > 0) return;
    themeList.append(...themes.map(({ id, name }) => make("option", { value: id }, capital(name))));
    themeList.selectedIndex = Math.max(
      0,
      themes.findIndex(({ id }) => id === this.first.theme),
    );

    const names = new Intl.DisplayNames([language], { type: "language" });
    const languageList = find("[name=language]", HTMLSelectElement, this.form);
    languageList.append(...languages.map((code) => make("option", { value: code }, capital(names.of(code) ?? code))));
    languageList.selectedIndex = Math.max(0, languages.indexOf(String(this.first.language ?? language)));
  }

  /** Only the fields of the chosen kind are shown and sent. */
  showFields() {
    const kind = String(fieldsOf(this.form).kind);
    for (const group of findAll("[data-kinds]", this.form))
      group.hidden = !group.dataset.kinds?.split(" ").includes(kind);
    for (const field of findAll("input, select, textarea", this.form)) {
      field.toggleAttribute("disabled", field.closest("[data-kinds][hidden]") !== null);
    }
    const fields = fieldsOf(this.form);
    const isFiner = FINER_THAN_LEVEL.some((name) => name in fields);
    find(".level-reason", HTMLElement, this.form).hidden = !isFiner;
    if (!isFiner) return;
    for (const level of findAll("[name=level]", this.form)) level.toggleAttribute("disabled", true);
  }

  /** @returns {Recipe} */
  get recipe() {
    const { kind, size, max, count: _, ...rest } = fieldsOf(this.form);
    /** @type {Recipe} */
    const recipe = { kind: String(kind), ...rest };
    if (size) recipe.size = Number(size);
    if (max) recipe.max = Number(max);
    return recipe;
  }
}
