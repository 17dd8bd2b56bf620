// Files to and from the user.

/** @import { FileText } from "./types.js" */
import { button, find, make } from "./dom.js";
import { ask } from "./engine.js";
import { clearNotice, notify, Refusal, report } from "./notice.js";
import { say } from "./words.js";

/** That of a saved game, which is the largest file there is. */
const MOST_BYTES = 8 << 20;
const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
/** A browser has read a download's address long before this. */
const DOWNLOAD_MS = 60_000;
/** The encodings that old files are most often in, by their standard labels. */
const ENCODINGS = {
  "windows-1252": "web-encoding-western",
  "windows-1250": "web-encoding-central",
  "windows-1251": "web-encoding-cyrillic",
  "koi8-r": "web-encoding-koi",
  "windows-1253": "web-encoding-greek",
  "windows-1254": "web-encoding-turkish",
  "windows-1255": "web-encoding-hebrew",
  "windows-1256": "web-encoding-arabic",
  gb18030: "web-encoding-simplified",
  big5: "web-encoding-traditional",
  shift_jis: "web-encoding-japanese",
  "euc-kr": "web-encoding-korean",
  "utf-16le": "web-encoding-wide",
};
const PREVIEW_LETTERS = 80;

/** @param {File} file */
async function base64Of(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(say("web-file-too-large"));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Asks how a file was saved, and shows its start as each choice would read it.
 * @param {string} base64
 * @param {(file: FileText) => Promise<unknown>} use
 */
function offerEncodings(base64, use) {
  const options = Object.entries(ENCODINGS).map(([value, name]) => make("option", { value }, say(name)));
  const list = make("select", { "aria-label": say("web-encoding") }, ...options);
  const preview = make("code");
  const decode = () => ask("decode", { base64, encoding: list.value });
  const showPreview = async () => {
    preview.textContent = await decode().then(
      ({ text }) => text.slice(0, PREVIEW_LETTERS),
      () => say("web-encoding-wrong"),
    );
  };
  const open = () => {
    clearNotice();
    decode().then(use).catch(report);
  };
  list.addEventListener("change", showPreview);
  const question = say("web-encoding-question");
  notify("note", question, list, preview, button(say("web-encoding-open"), open, { class: "primary" }));
  showPreview();
}

/**
 * The engine does the decoding, so that a file reads as it does on the command line.
 * @param {(file: FileText) => unknown} use
 */
export function pickFile(use) {
  const input = find("#file", HTMLInputElement);
  const open = async (/** @type {File} */ file) => {
    const base64 = await base64Of(file);
    try {
      await use(await ask("decode", { base64 }));
    } catch (error) {
      if (!(error instanceof Refusal && error.needsEncoding)) throw error;
      offerEncodings(base64, async (decoded) => use(decoded));
    }
  };
  input.value = "";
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
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @typedef {{ puzzles?: string[], document?: string, options: object }} PrintJob */

/**
 * @param {PrintJob} job
 * @param {"pdf" | "docx" | "preview" | "pages"} format
 * @param {AbortController} [control]
 */
export async function printed(job, format, control) {
  const { files } = await ask("print", { ...job, format }, control);
  return files.map((base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
}

/**
 * @param {string} name without its extension
 * @param {PrintJob} job
 * @param {"pdf" | "docx"} format
 */
export async function downloadSheet(name, job, format = "pdf") {
  const [file] = await printed(job, format);
  download(`${name}.${format}`, file, format === "pdf" ? "application/pdf" : DOCX);
}
