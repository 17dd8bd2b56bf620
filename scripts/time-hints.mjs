// Times hints in the static site's engine under Node: node scripts/time-hints.mjs SITE
// It plays new games of every kind and level to the end by hints alone, and prints a table.

import { readFileSync } from "node:fs";
import { worker } from "./site-worker.mjs";

const LEVELS = ["easy", "medium", "hard", "expert"];
const GAMES_OF_EACH = 3;

const ask = worker(process.argv[2], "sumsmith");

/**
 * The milliseconds that each hint of one game takes. There are none if the kind lacks that level.
 * @param {{ kind: string, level: string }} recipe
 * @param {number} seed
 */
async function hintTimes(recipe, seed) {
  const times = [];
  let state = await ask({ ask: "new", recipe, seed });
  while (!state.error && !state.full) {
    const start = performance.now();
    const reply = await ask({ ask: "hint", game: state.game });
    times.push(performance.now() - start);
    state = await ask({ ask: "play", game: reply.hint.after });
  }
  return times;
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function printRow(name, times) {
  const sorted = times.toSorted((one, other) => one - other);
  const figures = [0.5, 0.99, 1].map((share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`);
  console.log(`| ${[name, sorted.length, ...figures].join(" | ")} |`);
}

const reach = readFileSync(new URL("../crates/make/data/reach.txt", import.meta.url), "utf8");
const kinds = reach.match(/^\S+(?= grades:)/gm);
const all = [];
console.log("| One hint in WebAssembly | Hints | Median | 99th percentile | Slowest |\n|---|---|---|---|---|");
for (const level of LEVELS) {
  const times = [];
  for (const kind of kinds) {
    for (let seed = 0; seed < GAMES_OF_EACH; seed++) times.push(...(await hintTimes({ kind, level }, seed)));
  }
  printRow(level, times);
  all.push(...times);
}
printRow("All", all);
