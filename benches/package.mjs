// Times the JavaScript package beside the A* of rot.js, on fields in which a quarter of the rooms are walls.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import * as dungeon from "../bindings/js/src/dungeon.js";
import ROT from "../bindings/js/node_modules/rot-js/dist/rot.js";
import { BASE64 } from "../bindings/js/src/wasm.js";

const WALL = 9;
const RULES = { movement: "four_way", wall: WALL };

/** The number of rooms on a shortest path. @param {number[][]} level */
function aStar(level) {
  let rooms = 0;
  const search = new ROT.Path.AStar(
    level[0].length - 1,
    level.length - 1,
    (x, y) => level[y]?.[x] === 0,
    { topology: 4 },
  );
  search.compute(0, 0, () => rooms++);
  return rooms;
}

/** @type {(rows: number, cols: number) => number[][]} */
function field(rows, cols) {
  const level = Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => (ROT.RNG.getUniform() < 0.25 ? WALL : 0)),
  );
  return dungeon.solve(level, RULES) === 1 ? level : field(rows, cols);
}

ROT.RNG.setSeed(174);
console.log(
  "| level | A*, µs | route from rows | route from an Int32Array |\n| --- | ---: | ---: | ---: |",
);
for (const [rows, cols] of [
  [11, 11],
  [23, 64],
  [100, 100],
]) {
  const levels = Array.from({ length: Math.ceil(200_000 / rows / cols) }, () => field(rows, cols));
  const flat = levels.map((level) => ({ cells: Int32Array.from(level.flat()), rows, cols }));
  const steps = (/** @type {dungeon.Level} */ level) => dungeon.route(level, RULES).length;
  const jobs = [() => levels.map(aStar), () => levels.map(steps), () => flat.map(steps)];
  const [best, expected] = [jobs.map(() => Infinity), jobs[0]()];
  for (let turn = 0; turn < 30; turn++) {
    const start = performance.now();
    const answers = jobs[turn % 3]();
    best[turn % 3] = Math.min(best[turn % 3], performance.now() - start);
    assert.deepEqual(answers, expected);
  }
  const [theirs, ...ours] = best;
  console.log(
    `| ${rows} x ${cols} | ${((1e3 * theirs) / levels.length).toFixed(0)} | ${ours.map((time) => `${(theirs / time).toFixed(1)}x`).join(" | ")} |`,
  );
}
const kilobytes = (/** @type {{ length: number }} */ bytes) => Math.round(bytes.length / 1000);
console.log(
  `\nThe WebAssembly is ${kilobytes(atob(BASE64))} KB: ${kilobytes(BASE64)} KB as text, and ${kilobytes(gzipSync(BASE64))} KB with gzip.`,
);
