// The least health needed to cross a grid of traps, potions, monsters, keys and doors.
//
// Entering a room adds its value to the knight's health, and he dies at 0 or below. Rooms count from 0.
// Where no route can be survived, the health is Infinity. A level that is too hard throws TooHardError, and in
// a batch or a map it is NaN. A bad call throws RangeError or TypeError.
import { readCells } from "./cells.js";
import { whole } from "./checks.js";
import { C, ROOM, SIZE_OF, STEP } from "./header.js";
import { library, reserve, text, view } from "./memory.js";
import { Rules } from "./rules.js";

/** @typedef {{ cells: ArrayLike<number>, rows: number, cols: number }} Flat a typed or plain array, row after row */
/** @typedef {readonly ArrayLike<number>[] | Flat} Level */
/** @typedef {readonly (readonly ArrayLike<number>[])[] | Flat} Levels all of one shape; in a Flat, one after another */
/** @typedef {{ row: number, col: number }} Room */
/** @typedef {{ row: number, col: number, hpBefore: number, hpAfter: number }} Step */

/**
 * @typedef {object} Options
 * @property {"toward_goal" | "four_way" | "eight_way" | "eight_way_no_corner_cutting"} [movement] The first is the
 *   default. The others are free movement, which entities need.
 * @property {number} [wall] Rooms of this value cannot be entered.
 * @property {Room | readonly [number, number]} [start] By default the room of ENTRANCE if there is one, and else the top left.
 * @property {Room | readonly [number, number]} [goal] The bottom right by default.
 * @property {boolean} [exits] With free movement, in place of a goal: every room of EXIT is a goal.
 * @property {number} [maxHp] Health never exceeds this.
 * @property {boolean} [fullHp] Find the least full bar that he starts with and cannot heal past.
 * @property {number} [hp] Ask whether this health wins. With 0 or less he is dead, and loses.
 * @property {Record<number, number>} [keys] How many keys of each colour he starts with, such as { 0: 2 }.
 * @property {boolean} [estimate] If the level is too hard but a win was found, give a health that is enough.
 * @property {boolean} [shortest] A route has the fewest steps of all that the health survives.
 * @property {number} [workLimit] The search's steps for an answer: ten million by default, Infinity for no limit.
 * @property {boolean} [entities] false refuses a level that has any.
 * @property {boolean} [entrance] true refuses a level without one, and false a level with one.
 */

/**
 * @typedef {object} Audit
 * @property {boolean} sound None of the next three was found.
 * @property {boolean} noWay No play reaches a goal.
 * @property {boolean} softLock Some play reaches a goal, and some other leaves him where he no longer can.
 * @property {boolean} unreached No play enters some potion, monster, key, lock, stairs or warp.
 * @property {boolean[][]} reached For each room: some play enters it.
 * @property {Room[]} shut The locks that he can get to, but never with their key.
 * @property {Room[]} strands The rooms that can lose him a game that he could have won.
 */

export const UNREACHABLE = Infinity;
export const EXIT = C.EXIT;
export const ENTRANCE = C.ENTRANCE;
export const COLOURS = C.COLOURS;
export const UP = C.UP;
export const DOWN = C.DOWN;
export const LEFT = C.LEFT;
export const RIGHT = C.RIGHT;
export const ANY_WAY = C.ANY_WAY;

/** The search reached its limit. Raise `workLimit`, or ask for an `estimate`. */
export class TooHardError extends Error {
  name = "TooHardError";
}

/** @param {bigint} result */
function number(result) {
  if (result < 0n) {
    const message = text(library.dungeon_strerror(result));
    throw result === C.ERR_TOO_HARD ? new TooHardError(message) : new RangeError(message);
  } else if (result <= 2n ** 53n) {
    return Number(result);
  } else if (result < C.UNDECIDED) {
    throw new RangeError("a health above 2^53 is too large for a number");
  }
  return result === C.UNREACHABLE ? Infinity : NaN;
}

/**
 * Copies a call into the module's memory. Returns its first four arguments, and the address for its output.
 * @param {{ cells: Int32Array, rows: number, cols: number }} level
 * @param {Rules} rules
 * @param {number} outputSize
 * @returns {[number[], number]}
 */
function place({ cells, rows, cols }, rules, outputSize) {
  const options = reserve(SIZE_OF.DungeonOptions + outputSize + 8 + cells.byteLength);
  const output = options + SIZE_OF.DungeonOptions;
  const first = output + 8 * Math.ceil(outputSize / 8);
  new Int32Array(library.memory.buffer, first).set(rules.fit(cells));
  new Uint8Array(library.memory.buffer, options).set(rules.bytes);
  return [[first, rows, cols, options], output];
}

/** @type {(address: number, count: number) => Float64Array} */
function healths(address, count) {
  const results = new BigInt64Array(library.memory.buffer, address, count);
  return new Float64Array(count).map((_, i) => number(results[i]));
}

/**
 * The least starting health from the top left to the bottom right, moving right or down.
 * @param {Level} level
 */
export function minHp(level) {
  return solve(level);
}

/**
 * The least starting health, or the option `hp` if that is set and wins, or Infinity.
 * @param {Level} level
 * @param {Options} [options]
 */
export function solve(level, options = {}) {
  return number(library.dungeon_solve(...place(readCells(level, false), new Rules(options), 0)[0]));
}

/**
 * Every room of a route that the health of `solve` survives. It is empty if there is none.
 * @param {Level} level
 * @param {Options} [options]
 * @returns {Step[]}
 */
export function route(level, options = {}) {
  const [cells, rules] = [readCells(level, false), new Rules(options)];
  // Asking for the size repeats the search, so a generous guess comes first.
  let capacity = 8 * (cells.rows + cells.cols);
  let [call, output] = place(cells, rules, capacity * SIZE_OF.DungeonStep);
  let count = library.dungeon_route(...call, output, capacity);
  if (count === C.ERR_BUFFER) {
    capacity = number(library.dungeon_route(...call, 0, 0));
    [call, output] = place(cells, rules, capacity * SIZE_OF.DungeonStep);
    count = library.dungeon_route(...call, output, capacity);
  }
  const memory = view();
  const steps = [];
  for (let at = output, left = number(count); left > 0; at += SIZE_OF.DungeonStep, left--) {
    steps.push({
      row: memory.getUint32(at + STEP.room + ROOM.row, true),
      col: memory.getUint32(at + STEP.room + ROOM.col, true),
      hpBefore: number(memory.getBigInt64(at + STEP.hp_before, true)),
      hpAfter: number(memory.getBigInt64(at + STEP.hp_after, true)),
    });
  }
  return steps;
}

/**
 * map[row][col] is the least health to enter that room with and win, or Infinity. With `estimate` it is NaN if no
 * win from there was found and none was ruled out.
 * @param {Level} level
 * @param {Options} [options]
 * @returns {Float64Array[]}
 */
export function hpMap(level, options = {}) {
  const cells = readCells(level, false);
  const { rows, cols } = cells;
  const [call, output] = place(cells, new Rules(options), 8 * rows * cols);
  number(library.dungeon_hp_map(...call, output, rows * cols));
  const needs = healths(output, rows * cols);
  return Array.from({ length: rows }, (_, row) => needs.subarray(row * cols, (row + 1) * cols));
}

/**
 * What `solve` gives for each of many levels of one shape, or NaN for one that is too hard.
 * @param {Levels} levels
 * @param {Options} [options]
 * @returns {Float64Array}
 */
export function solveBatch(levels, options = {}) {
  const [{ cells, rows, cols, levels: count }, rules] = [
    readCells(levels, true),
    new Rules(options),
  ];
  // With free movement each level may have an entrance or not.
  const [answers, most] = [new Float64Array(count), rules.movesFreely ? 1 : 1024];
  for (let first = 0; first < count; first += most) {
    const part = Math.min(most, count - first);
    const some = cells.subarray(first * rows * cols, (first + part) * rows * cols);
    const [call, output] = place({ cells: some, rows, cols }, rules, 8 * part);
    number(library.dungeon_solve_batch(...call, part, output, part));
    answers.set(healths(output, part), first);
  }
  return answers;
}

/**
 * What can happen to any player, if nothing hurts. It needs free movement.
 * @param {Level} level
 * @param {Options} options
 * @returns {Audit}
 */
export function audit(level, options) {
  const [cells, rules] = [readCells(level, false), new Rules(options ?? {})];
  if (!rules.movesFreely)
    throw new RangeError('an audit needs free movement, such as movement: "four_way"');
  const { rows, cols } = cells;
  const [call, output] = place(cells, rules, rows * cols);
  const found = number(library.dungeon_audit(...call, output, rows * cols));
  const marks = new Uint8Array(library.memory.buffer, output, rows * cols);
  /** @type {Audit} */
  const result = {
    sound: found === 0,
    noWay: (found & C.FOUND_NO_WAY) !== 0,
    softLock: (found & C.FOUND_SOFT_LOCK) !== 0,
    unreached: (found & C.FOUND_UNREACHED) !== 0,
    reached: Array.from({ length: rows }, () => []),
    shut: [],
    strands: [],
  };
  marks.forEach((mark, i) => {
    const [row, col] = [Math.floor(i / cols), i % cols];
    result.reached[row].push((mark & C.MARK_REACHED) !== 0);
    if (mark & C.MARK_SHUT) result.shut.push({ row, col });
    if (mark & C.MARK_STRANDS) result.strands.push({ row, col });
  });
  return result;
}

/**
 * Whether a result of a solve, a map or a batch is a real health that `hp` covers.
 * @param {number} hp
 * @param {number} result
 */
export function wins(hp, result) {
  return Number.isFinite(result) && hp >= result;
}

/** The library's version: "MAJOR.MINOR.PATCH". */
export const version = () => text(library.dungeon_version());

/** The instruction set in use: "simd128". */
export const simd = () => text(library.dungeon_simd());

/** @type {(first: number, name: string, count: number) => (number: number) => number} */
const entity = (first, name, count) => (value) => first + whole(value, name, 0, count - 1);

/** Hurts by its damage the first time that he enters it. @type {(damage: number) => number} */
export const monster = entity(C.MONSTER, "damage", 2 ** 28);

/** He picks it up. Colours count from 0. @type {(colour: number) => number} */
export const key = entity(C.KEY, "colour", COLOURS);

/** Needs a key of its colour, and uses it up. @type {(colour: number) => number} */
export const door = entity(C.DOOR, "colour", COLOURS);

/** Needs a key of its colour, which he keeps. @type {(colour: number) => number} */
export const gate = entity(C.GATE, "colour", COLOURS);

/** A gate that is also an exit, under the option `exits`. @type {(colour: number) => number} */
export const gatedExit = entity(C.GATED_EXIT, "colour", COLOURS);

/** All stairs with the same id are neighbours. @type {(id: number) => number} */
export const stairs = entity(C.STAIRS, "id", 2 ** 16);

/** His only moves from it are to the stairs of its id. @type {(id: number) => number} */
export const warp = entity(C.WARP, "id", 2 ** 16);

/**
 * He enters it only by a move in one of the directions `ins`, and leaves it only by one of `outs`.
 * A ledge is `oneWay(DOWN, DOWN)`.
 * @param {number} ins
 * @param {number} outs
 */
export function oneWay(ins, outs) {
  return C.ONE_WAY + 16 * whole(ins, "ins", 0, ANY_WAY) + whole(outs, "outs", 0, ANY_WAY);
}

/**
 * It belongs to the same thing as its neighbour in this direction.
 * @param {number} direction
 */
export function part(direction) {
  if (![UP, DOWN, LEFT, RIGHT].includes(direction))
    throw new RangeError(`direction: ${direction} is not UP, DOWN, LEFT or RIGHT`);
  return C.PART + direction;
}
