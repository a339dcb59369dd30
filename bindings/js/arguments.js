// Checks levels and options. A typed array would silently round or wrap a bad value.
import { C, OPTIONS, ROOM, SIZE_OF } from "./header.js";

/**
 * @import { Level, Levels, Options } from "./dungeon.js"
 * @typedef {{ cells: Int32Array, rows: number, cols: number, levels: number }} Cells
 */

const [LEAST, MOST, EXACT] = [-(2 ** 31), 2 ** 31 - 1, 2 ** 53];
const MOVEMENTS = new Map([
  ["toward_goal", 0],
  ["four_way", C.FOUR_WAY],
  ["eight_way", C.EIGHT_WAY],
  ["eight_way_no_corner_cutting", C.EIGHT_WAY | C.NO_CORNER_CUTTING],
]);
const SWITCHES = {
  fullHp: C.FULL_HP,
  exits: C.USE_EXITS,
  estimate: C.ESTIMATE,
  entities: C.USE_ENTITIES,
  entrance: C.USE_ENTRANCE,
};
const NAMES = new Set([
  ...Object.keys(SWITCHES),
  "movement",
  "wall",
  "start",
  "goal",
  "maxHp",
  "hp",
  "keys",
  "workLimit",
]);

/** @param {unknown} value */
function shown(value) {
  return typeof value === "bigint"
    ? `${value}n`
    : isList(value)
      ? "an array"
      : typeof value === "string"
        ? JSON.stringify(value)
        : String(value);
}

/** @type {(value: unknown, name: string, least: number, most: number) => number} */
export function whole(value, name, least, most) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name}: ${shown(value)} is not a whole number from ${least} to ${most}`);
  }
  return value;
}

/** @type {(value: unknown) => value is ArrayLike<unknown>} */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @type {(value: unknown, name: string, length?: number) => ArrayLike<unknown>} */
function list(value, name, length) {
  if (!isList(value)) {
    throw new TypeError(`${name} is ${shown(value)}, and not an array`);
  } else if (length !== undefined && value.length !== length) {
    throw new RangeError(
      `ragged: ${name} has a length of ${value.length}, and the first has ${length}`,
    );
  }
  return value;
}

/** @type {(values: ArrayLike<unknown>, cells: Int32Array, first: number, place: (index: number) => string) => void} */
function copy(values, cells, first, place) {
  // A Float32Array has already rounded what lies beyond 2^24, such as the colour of a key.
  const [least, most] = values instanceof Float32Array ? [1 - 2 ** 24, 2 ** 24 - 1] : [LEAST, MOST];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const isGood =
      typeof value === "number" && (value | 0) === value && value >= least && value <= most;
    cells[first + i] = isGood ? value : whole(value, place(first + i), least, most);
  }
}

/** @type {(input: Level | Levels, isBatch: boolean) => Cells} */
export function readCells(input, isBatch) {
  const place =
    (/** @type {number} */ rows, /** @type {number} */ cols) => (/** @type {number} */ i) =>
      `${isBatch ? `level ${Math.floor(i / cols / rows)}, ` : ""}row ${Math.floor(i / cols) % rows}, col ${i % cols}`;
  if (Array.isArray(input)) {
    const levels = isBatch ? input : [input];
    const name = (/** @type {number} */ k, what = "") =>
      isBatch ? `level ${k}${what && ", "}${what}` : what;
    const rows = levels.length && list(levels[0], name(0)).length;
    const cols = rows && list(levels[0][0], name(0, "row 0")).length;
    const cells = new Int32Array(levels.length * rows * cols);
    for (let k = 0; k < levels.length; k++) {
      const level = list(levels[k], name(k), rows);
      for (let row = 0; row < rows; row++) {
        copy(
          list(level[row], name(k, `row ${row}`), cols),
          cells,
          (k * rows + row) * cols,
          place(rows, cols),
        );
      }
    }
    return { cells, rows, cols, levels: levels.length };
  } else if (typeof input !== "object" || input === null || !("cells" in input)) {
    throw new TypeError(
      "a level is an array of rows, or { cells, rows, cols } for a flat or typed array",
    );
  }
  const [rows, cols] = [whole(input.rows, "rows", 1, MOST), whole(input.cols, "cols", 1, MOST)];
  if ("stride" in input && input.stride !== cols) {
    throw new RangeError("there is no stride: give an array of rows, each a subarray");
  }
  const values = list(input.cells, "cells");
  const levels = values.length / (rows * cols);
  if (isBatch ? !Number.isInteger(levels) : levels !== 1) {
    throw new RangeError(
      `there are ${values.length} cells, but a level of ${rows} x ${cols} has ${rows * cols}`,
    );
  } else if (values instanceof Int32Array) {
    return { cells: values, rows, cols, levels };
  }
  const cells = new Int32Array(values.length);
  copy(values, cells, 0, place(rows, cols));
  return { cells, rows, cols, levels };
}

/** The bytes of a DungeonOptions, and what the options mean for each level. */
export class Rules {
  bytes = new Uint8Array(SIZE_OF.DungeonOptions);
  #fields = new DataView(this.bytes.buffer);
  #flags = 0;
  #options;

  /** @param {Options} options */
  constructor(options) {
    if (typeof options !== "object" || Symbol.iterator in options) {
      throw new TypeError(`the options are ${shown(options)}, and not a plain object`);
    }
    for (const name in options) {
      if (!NAMES.has(name)) throw new TypeError(`there is no option ${name}`);
    }
    this.#options = options;
    this.#setFlags(options);
    this.#setNumbers(options);
  }

  get movesFreely() {
    return (this.#flags & (C.FOUR_WAY | C.EIGHT_WAY)) !== 0;
  }

  /** @param {Options} options */
  #setFlags(options) {
    const movement = MOVEMENTS.get(options.movement ?? "toward_goal");
    if (movement === undefined) {
      throw new RangeError(
        `movement: ${shown(options.movement)} is none of ${[...MOVEMENTS.keys()].join(", ")}`,
      );
    }
    this.#flags = movement;
    for (const [name, flag] of Object.entries(SWITCHES)) {
      const isOn =
        options[/** @type {keyof typeof SWITCHES} */ (name)] ??
        (name === "entities" && this.movesFreely);
      if (typeof isOn !== "boolean")
        throw new TypeError(`${name}: ${shown(isOn)} is not true or false`);
      this.#flags |= isOn ? flag : 0;
    }
    this.#flags |=
      (options.wall == null ? 0 : C.USE_WALL) | (options.goal == null ? 0 : C.USE_GOAL);
  }

  /** @param {Options} options */
  #setNumbers({ wall, start, goal, maxHp, hp, workLimit, keys }) {
    const fields = this.#fields;
    const setLong = (/** @type {number} */ offset, /** @type {number} */ value) =>
      fields.setBigInt64(offset, BigInt(value), true);
    fields.setUint32(OPTIONS.size, SIZE_OF.DungeonOptions, true);
    if (wall != null) fields.setInt32(OPTIONS.wall, whole(wall, "wall", LEAST, MOST), true);
    if (start != null) this.#setRoom("start", start);
    if (goal != null) this.#setRoom("goal", goal);
    if (maxHp != null && maxHp !== Infinity)
      setLong(OPTIONS.max_hp, whole(maxHp, "maxHp", 0, EXACT));
    if (hp != null) setLong(OPTIONS.hp, whole(hp, "hp", -EXACT, EXACT) || -1);
    if (workLimit != null)
      setLong(
        OPTIONS.work_limit,
        workLimit === Infinity ? -1 : whole(workLimit, "workLimit", 0, EXACT),
      );
    if (keys == null) return;
    // An array could be meant as colours or as counts.
    if (typeof keys !== "object" || Symbol.iterator in keys) {
      throw new TypeError("keys is a plain object with a count for each colour, such as { 0: 2 }");
    }
    for (const [name, count] of Object.entries(keys)) {
      const colour = whole(/^\d+$/.test(name) ? Number(name) : name, "colour", 0, C.COLOURS - 1);
      this.bytes[OPTIONS.keys + colour] = whole(count, "keys", 0, 255);
    }
  }

  /** @type {(name: "start" | "goal", room: NonNullable<Options["start"]>) => void} */
  #setRoom(name, room) {
    const [row, col] = isList(room)
      ? room.length === 2
        ? [room[0], room[1]]
        : []
      : [room.row, room.col];
    this.#fields.setUint32(OPTIONS[name] + ROOM.row, whole(row, `${name}.row`, 0, MOST), true);
    this.#fields.setUint32(OPTIONS[name] + ROOM.col, whole(col, `${name}.col`, 0, MOST), true);
  }

  /**
   * Fits `bytes` to these cells, and returns the cells to hand over.
   * @param {Int32Array} cells
   */
  fit(cells) {
    const { movement, wall, start, entrance } = this.#options;
    // Towards the goal an entity would count as a huge potion, so that movement must then be asked for.
    if (movement == null && hasEntities(cells, wall)) {
      throw new RangeError(
        'the level has entities, which need free movement, such as movement: "four_way". ' +
          'To count such values as potions, give movement: "toward_goal"',
      );
    }
    const hasEntrance =
      this.#flags & C.USE_ENTITIES &&
      entrance == null &&
      wall !== C.ENTRANCE &&
      cells.includes(C.ENTRANCE);
    this.#fields.setUint32(
      OPTIONS.flags,
      this.#flags | (hasEntrance && start == null ? C.USE_ENTRANCE : 0),
      true,
    );
    // With a start the entrance is floor, as is a monster that does no damage.
    const floor = wall === 0 ? C.MONSTER : 0;
    return hasEntrance && start != null
      ? cells.map((cell) => (cell === C.ENTRANCE ? floor : cell))
      : cells;
  }
}

/** @type {(cells: Int32Array, wall: Options["wall"]) => boolean} */
function hasEntities(cells, wall) {
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] >= C.MONSTER && cells[i] <= C.ENTRANCE && cells[i] !== wall) return true;
  }
  return false;
}
