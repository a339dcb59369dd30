// usage: node replay.mjs LIBRARY.wasm RECORD SIMD
// Solves the levels that record.c wrote, and expects the same results.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [library, record, simd] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(library))).instance;
const [PAGE, OPTIONS_SIZE, STEP_SIZE, CAPACITY] = [65536, 72, 24, 2000];

// The library allocates only in pages that it grows itself, so these are the caller's.
const options = exports.memory.grow(4) * PAGE;
const output = options + OPTIONS_SIZE;
const cells = options + PAGE;
const memory = () => Buffer.from(exports.memory.buffer);

const name = exports.dungeon_simd();
assert.equal(memory().toString("utf8", name, memory().indexOf(0, name)), simd);

let rest = readFileSync(record);
/** @param {number} size */
function take(size) {
  const bytes = rest.subarray(0, size);
  rest = rest.subarray(size);
  return bytes;
}

/** @param {number} size */
function checkOutput(size) {
  assert.deepEqual(memory().subarray(output, output + size), take(size));
}

do {
  const [rows, cols, levels, span] = Array.from({ length: 4 }, () => take(4).readUInt32LE());
  take(OPTIONS_SIZE).copy(memory(), options);
  take(4 * span).copy(memory(), cells);
  const [hp, count, mapHp, solvable] = Array.from({ length: 4 }, () => take(8).readBigInt64LE());
  assert.equal(exports.dungeon_solve(cells, rows, cols, options), hp);
  assert.equal(exports.dungeon_route(cells, rows, cols, options, output, CAPACITY), count);
  checkOutput(Number(count) * STEP_SIZE);
  assert.equal(exports.dungeon_hp_map(cells, rows, cols, options, output, rows * cols), mapHp);
  checkOutput(8 * rows * cols);
  assert.equal(
    exports.dungeon_solve_batch(cells, rows, cols, options, levels, output, levels),
    solvable,
  );
  checkOutput(8 * levels);
} while (rest.length > 0);
