// The editor, where a puzzle is typed in or a faulty file is mended.

import { find, onClick, onSubmit, show } from "./dom.js";
import * as game from "./game.js";
import { Refusal, report } from "./notice.js";
import { Source } from "./source.js";

const BLANK_GRID = ".+.+.=0\n+#+#+\n.+.+.=0\n+#+#+\n.+.+.=0\n0#0#0";
const source = new Source("#edit-text");

/** @param {string} text */
export function edit(text) {
  source.text = text;
  show("edit");
  source.box.focus();
}

/**
 * Plays a file's puzzle or saved game. A puzzle that is refused opens in the editor.
 * @param {string} text
 */
export async function openText(text) {
  try {
    await game.turnTo("open", { text });
  } catch (error) {
    if (!(error instanceof Refusal && error.editable)) return report(error);
    edit(text);
    source.showError(error);
  }
}

onSubmit(find("#edit-form", HTMLFormElement), () => {
  source.clearError();
  game.turnTo("open", { text: source.text }).catch((error) => source.showError(error));
});
onClick("#edit-blank", () => edit([source.text.trim(), BLANK_GRID].filter(Boolean).join("\n\n")));
