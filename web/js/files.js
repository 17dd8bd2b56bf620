// Files to and from the user.

import { capital, find, make } from "./dom.js";
import { ask } from "./engine.js";
import { notify, Refusal, report } from "./notice.js";

/** That of a saved game, which is the largest file there is. */
const MOST_BYTES = 8 << 20;

/**
 * The engine does the decoding, so that a file reads as it does on the command line.
 * @param {File} file
 */
async function textOf(file) {
  if (file.size > MOST_BYTES) {
    throw new Refusal({ message: "this file is past the limit of 1 MiB for a puzzle and 8 MiB for a saved game" });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return await ask("decode", { base64 });
}

/** @param {(text: string) => unknown} use */
export function pickFile(use) {
  const input = find("#file", HTMLInputElement);
  input.value = "";
  const open = async (/** @type {File} */ file) => {
    const { text, note } = await textOf(file);
    await use(text);
    if (note) notify("bad", `${capital(note)}.`);
  };
  input.onchange = () => input.files?.[0] && open(input.files[0]).catch(report);
  input.click();
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

/**
 * @param {string} name a DOCX is written if it ends in .docx
 * @param {string[]} puzzles
 * @param {object} options
 */
export async function downloadPdf(name, puzzles, options) {
  const file = await ask("print", { puzzles, options, format: name.endsWith(".docx") ? "docx" : "pdf" });
  const bytes = Uint8Array.from(atob("pdf" in file ? file.pdf : file.docx), (char) => char.charCodeAt(0));
  download(name, bytes, "pdf" in file ? "application/pdf" : DOCX);
}
