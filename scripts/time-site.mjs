// Times the static site's two modules under Node: node scripts/time-site.mjs SITE PUZZLES
// The first has vector instructions and the second has none. It fails if they answer differently.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { worker } from "./site-worker.mjs";

const [site, file] = process.argv.slice(2);
const puzzles = readFileSync(file, "utf8").trim().split("\n");

const replies = [];
for (const name of ["sumsmith", "sumsmith-full"]) {
  const ask = worker(site, name);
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
