// Small helpers for the document. Text only ever goes in as text, never as markup.

import { say } from "./words.js";

/** The second tap of a double tap comes sooner than this. */
export const DOUBLE_TAP_MS = 400;
/** A longer sum may break across lines. */
const SHORT_SUM = 24;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    // The Content-Security-Policy allows styles from scripts, but no style attribute.
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string | number | undefined>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {() => unknown} action
 * @param {string} label
 */
export function closeButton(action, label = say("web-close")) {
  return button("×", action, { class: "plain close", "aria-label": label });
}

/**
 * An element that index.html is known to hold.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @param {ParentNode} within
 * @returns {Kind}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks ${selector}`);
  return /** @type {Kind} */ (element);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * A form's filled and enabled fields: ticks as `true`, and numbers as numbers.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  /** @type {Record<string, string | number | boolean>} */
  const fields = {};
  for (const [name, value] of new FormData(form)) {
    const field = form.elements.namedItem(name);
    const type = field instanceof HTMLInputElement ? field.type : "";
    if (value === "") continue;
    if (type === "checkbox") fields[name] = true;
    else fields[name] = type === "number" ? Number(value) : String(value);
  }
  return fields;
}

/**
 * @param {HTMLFormElement} form
 * @param {object} fields
 */
export function fillIn(form, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === true;
    else if (field && "value" in field) field.value = String(value);
  }
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Keeps each short sum in a sentence on one line.
 * @param {string} text
 */
export function unbroken(text) {
  return text.replace(/\S+( [+−×÷·:=] \S+)+/g, (sum) => (sum.length > SHORT_SUM ? sum : sum.replaceAll(" ", "\u00a0")));
}

/** @param {number} seconds */
export function clock(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** @param {string} view */
export function show(view) {
  if (location.hash === `#${view}`) return;
  history.pushState(null, "", `#${view}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
