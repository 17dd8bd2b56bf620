// The editor, where a puzzle is typed in or a faulty file is mended.

/** @import { FileText } from "./types.js" */
import { importBackup, isBackup } from "./backup.js";
import { find, make, onClick, onSubmit, show } from "./dom.js";
import { ask } from "./engine.js";
import * as game from "./game.js";
import { openSet } from "./make.js";
import { Refusal, report } from "./notice.js";
import { Source } from "./source.js";

const BLANK_GRID = ".+.+.=0\n+#+#+\n.+.+.=0\n+#+#+\n.+.+.=0\n0#0#0";
const source = new Source("#edit-text", "web-play-reading");

/** @param {string} [text] what to edit, if not the draft that is there */
export function edit(text) {
  if (text !== undefined) source.replaceText(text);
  show("edit");
  source.box.focus();
}

/** @param {unknown} error */
async function refuse(error) {
  source.showError(error);
  if (!(error instanceof Refusal && error.kind === "no-solution")) return;
  const { text } = source;
  const reply = await ask("solve", { text }).catch(() => null);
  if (source.text !== text || !reply?.readings.length) return;
  source.message.append(make("div", { class: "readings" }, ...source.nearReadings(reply.readings)));
}

/**
 * Plays a file's puzzle or saved game, lists its puzzles, or imports an export. A puzzle that is
 * refused opens in the editor.
 * @param {FileText} file
 */
export async function openFile({ text, puzzles }) {
  try {
    if (isBackup(text)) importBackup(text);
    else if (puzzles.length > 1) await openSet(puzzles);
    else await game.turnTo("open", { text });
  } catch (error) {
    if (error instanceof Refusal && error.editable) {
      edit(text);
      await refuse(error);
    } else {
      report(error);
    }
  }
}

onSubmit(find("#edit-form", HTMLFormElement), () => {
  source.clearError();
  game.turnTo("open", { text: source.text }).catch(refuse);
});
onClick("#edit-blank", () => {
  source.text = [source.text.trim(), BLANK_GRID].filter(Boolean).join("\n\n");
  source.box.focus();
});
