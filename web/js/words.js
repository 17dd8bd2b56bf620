// The page's words. The engine parses the language's web.ftl, and this fills in its patterns.

/** @import { Piece, Replies } from "./types.js" */
/** @typedef {Record<string, string | number>} Values */
import { send } from "./transport.js";

/** Every message is first written in this language, which the engine always has. */
const SOURCE_LANGUAGE = "en";

/** The settings are read directly, because their own module needs words. */
function storedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("sumsmith/settings") ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** @param {string} locale such as de-AT */
function languageOf(locale) {
  return locale.split("-")[0].toLowerCase();
}

/** @returns {Promise<{ languages: string[], language: string, messages: Replies["words"]["messages"] }>} */
async function load() {
  /** @type {Replies["languages"]} */
  const { languages } = await send({ ask: "languages" });
  const wishes = [new URLSearchParams(location.search).get("language"), storedLanguage(), ...navigator.languages];
  const codes = wishes.filter((wish) => typeof wish === "string").map(languageOf);
  const language = codes.find((code) => languages.includes(code)) ?? SOURCE_LANGUAGE;
  try {
    return { languages, language, ...(await send({ ask: "words", language })) };
  } catch {
    // A language that has never been used can't be fetched offline.
    return { languages, language: SOURCE_LANGUAGE, ...(await send({ ask: "words" })) };
  }
}

const loaded = await load().catch((error) => {
  document.querySelector("#loading")?.remove();
  document.querySelector("#not-loaded")?.removeAttribute("hidden");
  throw error;
});

/** The codes of all the languages, and of the one in use. */
export const { languages, language } = loaded;
/** Dates are written as in the browser's own region, if it has one for this language. */
export const locale = navigator.languages.find((wish) => languageOf(wish) === language) ?? language;
const plurals = new Intl.PluralRules(language);

/**
 * @param {Piece} piece
 * @param {Values} values
 * @returns {string}
 */
function fillPiece(piece, values) {
  if (typeof piece === "string") return piece;
  const value = values[piece.variable];
  if (!("variants" in piece)) return typeof value === "number" ? value.toLocaleString(language) : value;
  const form = typeof value === "number" ? plurals.select(value) : value;
  return fill(piece.variants[String(value)] ?? piece.variants[form] ?? piece.otherwise, values);
}

/**
 * @param {Piece[]} pattern
 * @param {Values} values
 */
function fill(pattern, values) {
  return pattern.map((piece) => fillPiece(piece, values)).join("");
}

/**
 * The words of a message. Its id is always written out whole, so that a test can find every use.
 * @param {string} id
 * @param {Values} values
 */
export function say(id, values = {}) {
  const pattern = loaded.messages[id];
  if (!pattern) throw new Error(`there is no message ${id}`);
  return fill(pattern, values);
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(locale).format(items);
}

/**
 * A sign as the language's textbooks print it.
 * @param {string} sign
 */
export function localSign(sign) {
  if (sign === "×") return say("web-sign-times");
  if (sign === "÷") return say("web-sign-divide");
  return sign;
}

/**
 * Words each element that names a message in `data-say`, or in `data-label` for screen readers.
 * @param {ParentNode} within
 */
function wordElements(within) {
  for (const element of within.querySelectorAll("[data-say], [data-label], [data-placeholder]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, placeholder } = element.dataset;
    if (text) element.append(say(text));
    if (label) element.ariaLabel = say(label);
    if (placeholder) element.setAttribute("placeholder", say(placeholder));
  }
}

document.documentElement.lang = language;
wordElements(document);
for (const template of document.querySelectorAll("template")) wordElements(template.content);
document.querySelector("#loading")?.remove();
