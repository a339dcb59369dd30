// Turns a level or a batch into an Int32Array, or says why it cannot.
import { isList, LEAST, MOST, shown, whole } from "./checks.js";

/**
 * @import { Flat, Level, Levels } from "./dungeon.js"
 * @typedef {{ cells: Int32Array, rows: number, cols: number, levels: number }} Cells
 */

const TEXT =
  "text is no level. Pass rows of numbers, such as rows.map((row) => [...row].map((c) => TILES[c]))";
/** Beyond these a narrow float has already rounded its value, such as the colour of a key. @type {Record<string, number>} */
const EXACT = { "[object Float16Array]": 2 ** 11 - 1, "[object Float32Array]": 2 ** 24 - 1 };

/** @type {(input: Level | Levels, isBatch: boolean) => Cells} */
export function readCells(input, isBatch) {
  if (typeof input === "string") throw new TypeError(TEXT);
  if (Array.isArray(input)) return readNested(isBatch ? input : [input], isBatch);
  if (typeof input === "object" && input !== null && "cells" in input)
    return readFlat(input, isBatch);
  throw new TypeError(
    "a level is an array of rows, or { cells, rows, cols } for a flat or typed array",
  );
}

/** @type {(input: unknown[], isBatch: boolean) => Cells} */
function readNested(input, isBatch) {
  const levels = input.length;
  const rows = levels && list(input[0], "level 0").length;
  const cols = rows && list(list(input[0], "level 0")[0], rowName(isBatch, 0, 0)).length;
  const result = { cells: new Int32Array(levels * rows * cols), rows, cols, levels };
  for (let k = 0; k < levels; k++) {
    const level = list(input[k], `level ${k}`, rows);
    for (let row = 0; row < rows; row++) {
      const values = list(level[row], rowName(isBatch, k, row), cols);
      copy(values, result, (k * rows + row) * cols, isBatch);
    }
  }
  return result;
}

/** @type {(input: Flat, isBatch: boolean) => Cells} */
function readFlat(input, isBatch) {
  const [rows, cols] = [whole(input.rows, "rows", 1, MOST), whole(input.cols, "cols", 1, MOST)];
  const values = list(input.cells, "cells");
  const levels = values.length / (rows * cols);
  if ("stride" in input && input.stride !== cols) {
    throw new RangeError("there is no stride: give an array of rows, each a subarray");
  } else if (isBatch ? !Number.isInteger(levels) : levels !== 1) {
    throw new RangeError(`there are ${values.length} cells, but a level has ${rows} x ${cols}`);
  } else if (values instanceof Int32Array) {
    return { cells: values, rows, cols, levels };
  }
  const result = { cells: new Int32Array(values.length), rows, cols, levels };
  copy(values, result, 0, isBatch);
  return result;
}

/** @type {(isBatch: boolean, level: number, row: number) => string} */
function rowName(isBatch, level, row) {
  return isBatch ? `level ${level}, row ${row}` : `row ${row}`;
}

/** @type {(value: unknown, name: string, length?: number) => ArrayLike<unknown>} */
function list(value, name, length) {
  if (typeof value === "string") {
    throw new TypeError(TEXT);
  } else if (!isList(value)) {
    throw new TypeError(`${name} is ${shown(value)}, and not an array`);
  } else if (length !== undefined && value.length !== length) {
    throw new RangeError(
      `ragged: ${name} has a length of ${value.length}, and the first ${length}`,
    );
  }
  return value;
}

/** @type {(values: ArrayLike<unknown>, into: Cells, first: number, isBatch: boolean) => void} */
function copy(values, { cells, rows, cols }, first, isBatch) {
  // An array from a frame, a worker or a test's sandbox is no instance of this realm's class.
  const exact = Array.isArray(values) ? undefined : EXACT[Object.prototype.toString.call(values)];
  const [least, most] = exact ? [-exact, exact] : [LEAST, MOST];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value === "number" && (value | 0) === value && value >= least && value <= most) {
      cells[first + i] = value;
    } else if (typeof value === "boolean") {
      throw new TypeError(
        "true and false are no cells. If true is a wall, pass row.map(Number) and wall: 1",
      );
    } else {
      const row = Math.floor((first + i) / cols);
      const name = `${rowName(isBatch, Math.floor(row / rows), row % rows)}, col ${(first + i) % cols}`;
      if (typeof value === "string") throw new TypeError(`${name}: ${TEXT}`);
      whole(value, name, LEAST, MOST);
      throw new RangeError(`${name}: a narrow float has rounded this value. Use an Int32Array`);
    }
  }
}
