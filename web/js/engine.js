// Questions to the engine: over HTTP under `sumsmith play`, and in a worker on a static site.

/** @import { Replies, Save } from "./types.js" */
import { find, onClick } from "./dom.js";
import { Refusal } from "./notice.js";

/** @type {{ engine: "server" | "worker", run?: string, game?: Save | null, link_address?: string | null }} */
export const start = await (await fetch("start.json")).json();

/** A quick reply is not worth a flicker. */
const PATIENCE_MS = 400;

/** @type {Set<{ control: AbortController }>} */
const slow = new Set();

/** The site's two WebAssembly modules. The second is the larger, and is fetched when it is first needed. */
/** @typedef {"sumsmith" | "sumsmith-full"} Module */
/** @type {Record<Module, Worker[]>} */
const idle = { sumsmith: [], "sumsmith-full": [] };

onClick("#cancel", () => {
  for (const { control } of slow) control.abort();
});

/**
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function overHttp(body, signal) {
  try {
    return await (await fetch("api", { method: "POST", body, signal })).json();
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
 * @param {Module} name
 * @returns {Promise<any>}
 */
function inWorker(body, signal, name = "sumsmith") {
  const worker = idle[name].pop() ?? new Worker("worker.js", { name });
  return new Promise((resolve, reject) => {
    const cancel = () => fail(signal.reason);
    const fail = (/** @type {unknown} */ reason) => {
      worker.terminate();
      reject(reason);
    };
    const refuse = (/** @type {string} */ message) => fail(new Refusal({ message, help: "your game is safe" }));
    signal.addEventListener("abort", cancel);
    worker.onerror = () => refuse("Sumsmith failed on this request");
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", cancel);
      if (data.unreachable) return refuse("a part of Sumsmith could not be fetched: try again when you are online");
      if (data.failed) return refuse("Sumsmith failed on this request");
      idle[name].push(worker);
      resolve(data.reply.left_out ? inWorker(body, signal, "sumsmith-full") : data.reply);
    };
    worker.postMessage(body);
  });
}

/**
 * Shows the Cancel button while a task is slow.
 * @template Result
 * @param {AbortController} control
 * @param {() => Promise<Result>} task
 */
export async function cancellable(control, task) {
  const [busy, turn] = [find("#busy"), { control }];
  const patience = setTimeout(() => {
    slow.add(turn);
    busy.hidden = false;
  }, PATIENCE_MS);
  try {
    return await task();
  } finally {
    clearTimeout(patience);
    slow.delete(turn);
    busy.hidden = slow.size === 0;
  }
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
  const send = start.engine === "worker" ? inWorker : overHttp;
  const reply = await cancellable(control, () => send(JSON.stringify({ ask: question, ...details }), control.signal));
  control.signal.throwIfAborted();
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}
