// Questions to the engine, with a Cancel button while they are slow.

/** @import { Replies } from "./types.js" */
import { find, onClick } from "./dom.js";
import { Refusal } from "./notice.js";
import { NoReply, send } from "./transport.js";
import { language, say } from "./words.js";

/** A quick reply is not worth a flicker. */
const PATIENCE_MS = 400;
const NO_REPLY = {
  "server-stopped": "web-server-stopped",
  "not-fetched": "web-not-fetched",
  crashed: "web-crashed",
};

/** @type {Set<{ control: AbortController }>} */
const slowTasks = new Set();

onClick("#cancel", () => {
  for (const { control } of slowTasks) control.abort();
});

/**
 * Shows the Cancel button while a task is slow.
 * @template Result
 * @param {AbortController} control
 * @param {() => Promise<Result>} task
 */
export async function cancellable(control, task) {
  const busy = find("#busy");
  const entry = { control };
  const patience = setTimeout(() => {
    slowTasks.add(entry);
    busy.hidden = false;
  }, PATIENCE_MS);
  try {
    return await task();
  } finally {
    clearTimeout(patience);
    slowTasks.delete(entry);
    busy.hidden = slowTasks.size === 0;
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
  const request = { ask: question, language, ...details };
  const reply = await cancellable(control, () => send(request, control.signal)).catch((error) => {
    throw error instanceof NoReply ? new Error(say(NO_REPLY[error.reason])) : error;
  });
  control.signal.throwIfAborted();
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}
