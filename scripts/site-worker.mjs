// The static site's engine under Node, for the scripts that time it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs the site's own worker, with the little of a browser that it needs.
 * @param {string} site The folder that scripts/build-site wrote.
 * @param {string} name The module.
 * @returns {(request: object) => Promise<any>}
 */
export function worker(site, name) {
  /** @type {(event: {data: {body: string}}) => Promise<void>} */
  let listener;
  let reply;
  const browser = {
    self: { name },
    fetch: async (/** @type {string} */ path) => new Response(readFileSync(join(site, path))),
    addEventListener: (/** @type {string} */ _, /** @type {typeof listener} */ given) => {
      listener = given;
    },
    postMessage: (/** @type {{reply: unknown}} */ message) => {
      reply = message.reply;
    },
  };
  new Function(...Object.keys(browser), readFileSync(join(site, "worker.js"), "utf8"))(...Object.values(browser));
  return (request) =>
    listener({ data: { body: JSON.stringify(request) } }).then(() => reply ?? assert.fail("no reply"));
}
