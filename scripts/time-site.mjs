// Times the static site's two modules under Node: node scripts/time-site.mjs SITE PUZZLES
// The first has vector instructions and the second has none. It fails if they answer differently.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [site, file] = process.argv.slice(2);
const puzzles = readFileSync(file, "utf8").trim().split("\n");

/**
 * Runs the site's own worker, with the little of a browser that it needs.
 * @param {string} name
 * @returns {(request: object) => Promise<unknown>}
 */
function worker(name) {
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

const replies = [];
for (const name of ["sumsmith", "sumsmith-full"]) {
  const ask = worker(name);
  const solveAll = async () => {
    const all = [];
    for (const text of puzzles) all.push(await ask({ ask: "solve", text }));
    return all;
  };
  // The first pass gives Node time to optimise the module.
  replies.push(await solveAll());
  const start = performance.now();
  await solveAll();
  console.log(`${name}.wasm: ${Math.round((1000 * (performance.now() - start)) / puzzles.length)} µs a puzzle`);
}
assert.deepEqual(replies[0], replies[1]);
