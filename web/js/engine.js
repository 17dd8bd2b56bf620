// Questions to the engine: over HTTP under `sumsmith play`, and in a worker on a static site.

/** @import { Replies, Save } from "./types.js" */
import { find, onClick } from "./dom.js";
import { Refusal } from "./notice.js";

/** @type {{ engine: "server" | "worker", run?: string, game?: Save | null }} */
export const start = await (await fetch("start.json")).json();

/** A quick reply is not worth a flicker. */
const PATIENCE_MS = 400;

/** @type {Set<AbortController>} */
const slow = new Set();
/** @type {Worker[]} */
const idle = [];

onClick("#cancel", () => {
  for (const question of slow) question.abort();
});

/**
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function overHttp(body, signal) {
  try {
    return await (await fetch("api", { method: "POST", body, signal })).text();
  } catch {
    signal.throwIfAborted();
    throw new Refusal({
      message: "Sumsmith is not answering",
      help: "run “sumsmith play” again and carry on: your game is safe",
    });
  }
}

/**
 * Each question has a worker to itself, so that cancelling one can end its worker.
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
function inWorker(body, signal) {
  const worker = idle.pop() ?? new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ reason) => {
      worker.terminate();
      reject(reason);
    };
    signal.onabort = () => fail(signal.reason);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new Refusal({ message: "Sumsmith failed on this request", help: "your game is safe" }));
    };
    worker.onmessage = ({ data }) => {
      signal.onabort = null;
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage(body);
  });
}

/**
 * @template {keyof Replies} Question
 * @param {Question} question
 * @param {object} details
 * @param {AbortController} control cancels it, as the Cancel button does
 * @returns {Promise<Replies[Question]>}
 */
export async function ask(question, details = {}, control = new AbortController()) {
  control.signal.throwIfAborted();
  const busy = find("#busy");
  const patience = setTimeout(() => {
    slow.add(control);
    busy.hidden = false;
  }, PATIENCE_MS);
  try {
    const send = start.engine === "worker" ? inWorker : overHttp;
    const reply = JSON.parse(await send(JSON.stringify({ ask: question, ...details }), control.signal));
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  } finally {
    clearTimeout(patience);
    slow.delete(control);
    busy.hidden = slow.size === 0;
  }
}
