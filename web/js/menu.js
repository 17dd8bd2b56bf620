// The menu: files, links and printing.

/** @import { State } from "./types.js" */
import { exportBackup, importBackup } from "./backup.js";
import { find, findAll, onClick, show } from "./dom.js";
import { edit, openFile } from "./editor.js";
import { download, downloadSheet, pickFile } from "./files.js";
import * as game from "./game.js";
import { copyLink } from "./link.js";
import { report } from "./notice.js";
import { say } from "./words.js";

const menu = find("#menu", HTMLDialogElement);

/** @param {string} move */
function playMove(move) {
  show("play");
  return game.play({ do: move });
}

async function reveal() {
  if (confirm(say("web-reveal-question"))) await playMove("reveal");
}

/** @type {Record<string, (state: State) => unknown>} */
const WITH_GAME = {
  reveal,
  restart: () => playMove("restart"),
  "edit-this": (state) => edit(state.game.puzzle),
  "copy-link": copyLink,
  "save-puzzle": (state) => download("puzzle.txt", `${state.game.puzzle}\n`),
  "save-game": (state) => download("sumsmith-game.json", `${JSON.stringify(state.game)}\n`, "application/json"),
  print: ({ game: { puzzle, title } }) =>
    downloadSheet("puzzle", { puzzles: [puzzle], options: { title, key: "none" } }),
};

// This runs before each item's own listener, so that what the item opens gets the focus.
for (const items of findAll(".menu")) {
  items.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.close(), true);
}
for (const [id, action] of Object.entries(WITH_GAME)) {
  onClick(`#${id}`, () => game.state && Promise.resolve(action(game.state)).catch(report));
}
onClick("#open", () => pickFile(openFile));
onClick("#export", exportBackup);
onClick("#import", () => pickFile(({ text }) => importBackup(text)));
onClick("#type-in", () => edit());
menu.addEventListener("opening", () => {
  for (const item of findAll("[data-needs-game]")) item.toggleAttribute("disabled", !game.state);
});
