// The menu: files, links and printing.

/** @import { State } from "./types.js" */
import { exportBackup, importBackup } from "./backup.js";
import { find, findAll, onClick, show } from "./dom.js";
import { edit, openText } from "./editor.js";
import { download, downloadPdf, pickFile } from "./files.js";
import * as game from "./game.js";
import { copyLink } from "./link.js";
import { report } from "./notice.js";

const menu = find("#menu", HTMLDialogElement);

/** @param {string} move */
function playMove(move) {
  show("play");
  return game.play({ do: move });
}

/** @type {Record<string, (state: State) => unknown>} */
const WITH_GAME = {
  reveal: () => confirm("Show the whole solution? A hint would give you just the next step.") && playMove("reveal"),
  restart: () => playMove("restart"),
  "edit-this": (state) => edit(state.game.puzzle),
  "copy-link": copyLink,
  "save-puzzle": (state) => download("puzzle.txt", `${state.game.puzzle}\n`),
  "save-game": (state) => download("sumsmith-game.json", `${JSON.stringify(state.game)}\n`, "application/json"),
  print: ({ game: { puzzle, title } }) => downloadPdf("puzzle.pdf", [puzzle], { title, key: "none" }),
};

// Before each item's own listener, so that what it opens gets the focus.
for (const items of findAll(".menu")) {
  items.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.close(), true);
}
for (const [id, action] of Object.entries(WITH_GAME)) {
  onClick(`#${id}`, () => game.state && Promise.resolve(action(game.state)).catch(report));
}
onClick("#open", () => pickFile(openText));
onClick("#export", exportBackup);
onClick("#import", () => pickFile(importBackup));
onClick("#type-in", () => edit(""));
menu.addEventListener("opening", () => {
  for (const item of findAll("[data-needs-game]")) item.toggleAttribute("disabled", !game.state);
});
