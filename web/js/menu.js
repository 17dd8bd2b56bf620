// The menu: files, links, printing and the settings.

/** @import { State } from "./types.js" */
import { fieldsOf, fillIn, find, findAll, make, onClick, show } from "./dom.js";
import { edit, openText } from "./editor.js";
import { download, downloadPdf, pickFile } from "./files.js";
import * as game from "./game.js";
import { notify, report } from "./notice.js";
import { changeSettings, settings } from "./store.js";

const menu = find("#menu", HTMLDialogElement);
const form = find("#settings", HTMLFormElement);

export async function copyLink() {
  const link = new URL(`#${game.state?.link}`, location.href).href;
  const field = make("input", { readonly: "", value: link, "aria-label": "Link to this puzzle" });
  try {
    await navigator.clipboard.writeText(link);
    notify("good", "The link is copied. It holds the puzzle, and none of your work.", field);
  } catch {
    notify("good", "Copy this link. It holds the puzzle, and none of your work.", field);
    field.select();
  }
}

/** @param {string} move */
function playMove(move) {
  show("play");
  return game.play({ do: move });
}

/** @type {Record<string, (state: State) => unknown>} */
const WITH_GAME = {
  reveal: () => playMove("reveal"),
  restart: () => playMove("restart"),
  "edit-this": (state) => edit(state.game.puzzle),
  "copy-link": copyLink,
  "save-puzzle": (state) => download("puzzle.txt", `${state.game.puzzle}\n`),
  "save-game": (state) => download("sumsmith-game.json", `${JSON.stringify(state.game)}\n`, "application/json"),
  print: ({ game: { puzzle, title } }) => downloadPdf("puzzle.pdf", [puzzle], { title, key: "none" }),
};

// Before each item's own listener, so that what it opens gets the focus.
find(".menu").addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.close(), true);
for (const [id, action] of Object.entries(WITH_GAME)) {
  onClick(`#${id}`, () => game.state && Promise.resolve(action(game.state)).catch(report));
}
onClick("#open", () => pickFile(openText));
onClick("#type-in", () => edit(""));
menu.addEventListener("opening", () => {
  for (const item of findAll("[data-needs-game]")) item.toggleAttribute("disabled", !game.state);
});

fillIn(form, settings);
document.documentElement.dataset.colours = settings.colours;
form.addEventListener("change", () => {
  const { clearing, timer, colours = "auto" } = fieldsOf(form);
  changeSettings({ clearing: Boolean(clearing), timer: Boolean(timer), colours: String(colours) });
  document.documentElement.dataset.colours = settings.colours;
  if (game.state) game.consult("play").catch(report);
});
