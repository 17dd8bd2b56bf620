// The dialog that gives a snippet of HTML, which puts a puzzle on any web page.

import { fieldsOf, find, make, onSubmit } from "./dom.js";
import * as game from "./game.js";
import { publicAddress } from "./link.js";
import { kindName, LEVELS, levelName } from "./names.js";
import { DAILY_KINDS } from "./new-game.js";
import { start } from "./transport.js";
import { language, say } from "./words.js";

const dialog = find("#embed", HTMLDialogElement);
const form = find("#embed-form", HTMLFormElement);
const address = find("[name=address]", HTMLInputElement, form);
const snippet = find("#snippet", HTMLTextAreaElement);
const status = find("#snippet-status");

function writeSnippet() {
  const { puzzle, level } = fieldsOf(form);
  const isDaily = puzzle !== "this";
  find("#embed-level").hidden = !isDaily;
  status.textContent = "";
  snippet.value = "";
  if (!address.validity.valid) return;
  const source = new URL(address.value);
  const query = isDaily ? `&daily=${puzzle}&level=${level}` : "";
  source.search = `?embed&language=${language}${query}`;
  source.hash = isDaily ? "" : (game.state?.link ?? "");
  const title = say("web-embed-frame-title");
  // The frame is built in a document of its own, where it loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  const attributes = { src: source.href, title, width: "100%", height: "600", frameborder: "0", loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  snippet.value = frame.outerHTML;
}

dialog.addEventListener("opening", () => {
  const choices = DAILY_KINDS.map((kind) =>
    make("option", { value: kind }, say("web-embed-daily", { kind: kindName(kind) })),
  );
  if (game.state) choices.unshift(make("option", { value: "this" }, say("web-embed-this")));
  find("[name=puzzle]", HTMLSelectElement, form).replaceChildren(...choices);
  // The local server refuses to be framed, so its own address is of no use here.
  address.value = publicAddress() || (start.engine === "worker" ? new URL(".", location.href).href : "");
  writeSnippet();
});

find("[name=level]", HTMLSelectElement, form).append(
  ...LEVELS.map((level) => make("option", { value: level }, levelName(level))),
);
form.addEventListener("input", writeSnippet);
onSubmit(form, async () => {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    status.textContent = say("web-embed-copied");
  } catch {
    status.textContent = say("web-embed-copy-by-hand");
  }
});
