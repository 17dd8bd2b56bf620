// Carries a request to the engine: over HTTP under `sumsmith play`, and to a worker on a static site.

/** @import { Save } from "./types.js" */

/** @type {{ engine: "server" | "worker", run?: string, game?: Save | null, link_address?: string | null }} */
export const start = await (await fetch("start.json")).json();

/** The engine gave no reply. */
export class NoReply extends Error {
  /** @param {"server-stopped" | "not-fetched" | "crashed"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** The site has two WebAssembly modules. The second also opens files, and writes PDF and DOCX. */
/** @typedef {"sumsmith" | "sumsmith-full"} Module */
/** @type {Record<Module, Worker[]>} */
const idleWorkers = { sumsmith: [], "sumsmith-full": [] };
const FOR_SECOND_MODULE = ["decode", "print"];

/** @typedef {{ ask: string, language?: string }} Request */

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function overHttp(request, signal) {
  try {
    const response = await fetch("api", { method: "POST", body: JSON.stringify(request), signal });
    return await response.json();
  } catch {
    signal.throwIfAborted();
    throw new NoReply("server-stopped");
  }
}

/**
 * Each request has a worker to itself, so that cancelling the request can end its worker.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function inWorker(request, signal) {
  const name = FOR_SECOND_MODULE.includes(request.ask) ? "sumsmith-full" : "sumsmith";
  const worker = idleWorkers[name].pop() ?? new Worker("worker.js", { name });
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ reason) => {
      worker.terminate();
      reject(reason);
    };
    const cancel = () => fail(signal.reason);
    signal.addEventListener("abort", cancel);
    worker.onerror = () => fail(new NoReply("crashed"));
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", cancel);
      if (data.failure) {
        fail(new NoReply(data.failure));
        return;
      }
      idleWorkers[name].push(worker);
      resolve(data.reply);
    };
    worker.postMessage({ body: JSON.stringify(request), language: request.language });
  });
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export function send(request, signal = new AbortController().signal) {
  return start.engine === "worker" ? inWorker(request, signal) : overHttp(request, signal);
}
