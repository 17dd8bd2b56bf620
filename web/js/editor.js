// The editor, where a puzzle is typed in or a faulty file is mended.

import { importBackup, isBackup } from "./backup.js";
import { find, make, onClick, onSubmit, show } from "./dom.js";
import { ask } from "./engine.js";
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

/** @param {unknown} error */
async function refuse(error) {
  source.showError(error);
  if (!(error instanceof Refusal && error.kind === "no-solution")) return;
  const { text } = source;
  const { near = "", readings = [] } = (await ask("solve", { text }).catch(() => null)) ?? {};
  if (source.text !== text || readings.length === 0) return;
  source.message.append(make("p", {}, near), make("div", { class: "actions" }, ...source.nearButtons(readings)));
}

/**
 * Plays a file's puzzle or saved game, or imports an export. A puzzle that is refused opens in the editor.
 * @param {string} text
 */
export async function openText(text) {
  try {
    if (isBackup(text)) return importBackup(text);
    await game.turnTo("open", { text });
  } catch (error) {
    if (!(error instanceof Refusal && error.editable)) return report(error);
    edit(text);
    await refuse(error);
  }
}

onSubmit(find("#edit-form", HTMLFormElement), () => {
  source.clearError();
  game.turnTo("open", { text: source.text }).catch(refuse);
});
onClick("#edit-blank", () => edit([source.text.trim(), BLANK_GRID].filter(Boolean).join("\n\n")));
