// The least health needed to cross a grid of traps, potions, monsters, keys and doors.
//
// Entering a room adds its value to the knight's health, and he dies at 0 or below. Rooms count from 0.
// Where no route can be survived, the health is Infinity. A level that is too hard throws TooHardError, and in
// a batch or a map it is NaN. A bad call throws RangeError or TypeError.
import { Call, health } from "./call.js";
import { outside } from "./causes.js";
import { readCells } from "./cells.js";
import { aRoom, shown, whole } from "./checks.js";
import { drawing } from "./draw.js";
import { C, ROOM, SIZE_OF, STEP } from "./header.js";
import { buffer, text } from "./memory.js";
import { COUNTS, MOVES, outOfReach, roomOf } from "./rooms.js";
import { FREE, Rules } from "./rules.js";

export { TooHardError } from "./causes.js";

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
 * @property {Room | readonly [number, number]} [goal] By default the level's exits if it has any, and else the bottom right.
 * @property {number} [maxHp] Health never exceeds this. With 0 he loses.
 * @property {boolean} [fullHp] Find the least full bar that he starts with and cannot heal past.
 * @property {number} [hp] Ask whether this health wins. With 0 or less he is dead, and loses. With Infinity a
 *   result has a health that is enough.
 * @property {Record<number, number>} [keys] How many keys of each colour he starts with, such as { 0: 2 }.
 * @property {boolean} [estimate] If the level is too hard but a win was found, give a health that is enough.
 * @property {boolean} [shortest] A route has the fewest steps of all that the health survives.
 * @property {number} [workLimit] The search's steps for an answer: ten million by default, Infinity for no limit.
 * @property {boolean} [entities] false refuses a level that has any.
 * @property {boolean} [entrance] true refuses a level without one, and false a level with one.
 * @property {boolean} [exits] true loses a level without any, and false refuses a level with any.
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
 * @property {Room[]} outOfReach The rooms of all that is unreached. A large thing comes without its parts.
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

/**
 * The least starting health from the top left to the bottom right, moving right or down.
 * @param {Level} level
 */
export function minHp(level) {
  const context = { instead: "solve in place of minHp, with " };
  return health(new Call(readCells(level, false), new Rules({}), 0, context).run("solve"));
}

/**
 * The least starting health, or the option `hp` if that is set and wins, or Infinity.
 * @param {Level} level
 * @param {Options} [options]
 */
export function solve(level, options = {}) {
  return health(new Call(readCells(level, false), new Rules(options).forASolve(), 0).run("solve"));
}

/**
 * Every room of a route that the health of `solve` survives. It is empty if there is none.
 * @param {Level} level
 * @param {Options} [options]
 * @returns {Step[]}
 */
export function route(level, options = {}) {
  const [cells, rules] = [readCells(level, false), new Rules(options).checked()];
  // Asking for the size repeats the search, so a generous guess comes first.
  let capacity = 8 * (cells.rows + cells.cols);
  let call = new Call(cells, rules, capacity * SIZE_OF.DungeonStep);
  let count = call.run("route", call.output, capacity);
  if (count === C.ERR_BUFFER) {
    capacity = Number(call.run("route", 0, 0));
    call = new Call(cells, rules, capacity * SIZE_OF.DungeonStep);
    count = call.run("route", call.output, capacity);
  }
  const memory = new DataView(buffer());
  const end = call.output + Number(count) * SIZE_OF.DungeonStep;
  // In place of endless health, he has the least that survives this route.
  let spare = rules.isEndless ? 2n ** 53n - 1n : 0n;
  for (let at = call.output; rules.isEndless && at < end; at += SIZE_OF.DungeonStep) {
    const hp = memory.getBigInt64(at + STEP.hp_after, true);
    spare = hp <= spare ? hp - 1n : spare;
  }
  const steps = [];
  for (let at = call.output; at < end; at += SIZE_OF.DungeonStep) {
    steps.push({
      row: memory.getUint32(at + STEP.room + ROOM.row, true),
      col: memory.getUint32(at + STEP.room + ROOM.col, true),
      hpBefore: health(memory.getBigInt64(at + STEP.hp_before, true) - spare),
      hpAfter: health(memory.getBigInt64(at + STEP.hp_after, true) - spare),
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
  const [cells, rules] = [readCells(level, false), new Rules(options).checked()];
  const { rows, cols } = cells;
  const call = new Call(cells, rules, 8 * rows * cols);
  call.run("hp_map", call.output, rows * cols);
  const needs = call.healths(rows * cols);
  if (rules.isDead) needs.fill(Infinity);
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
    new Rules(options).forASolve(),
  ];
  // With free movement each level may have an entrance and exits, or not.
  const [answers, most] = [new Float64Array(count), rules.movesFreely ? 1 : 1024];
  for (let first = 0; first < count; first += most) {
    const part = Math.min(most, count - first);
    const some = cells.subarray(first * rows * cols, (first + part) * rows * cols);
    const call = new Call({ cells: some, rows, cols }, rules, 8 * part, { first });
    call.run("solve_batch", part, call.output, part);
    answers.set(call.healths(part), first);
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
  if (!rules.movesFreely) throw new RangeError(`an audit needs ${FREE}`);
  rules.mayAskForAnEstimate = false;
  const { rows, cols } = cells;
  const call = new Call(cells, rules.checked(), rows * cols);
  const found = Number(call.run("audit", call.output, rows * cols));
  const marks = new Uint8Array(buffer(), call.output, rows * cols);
  /** @type {Audit} */
  const result = {
    sound: found === 0,
    noWay: (found & C.FOUND_NO_WAY) !== 0,
    softLock: (found & C.FOUND_SOFT_LOCK) !== 0,
    unreached: (found & C.FOUND_UNREACHED) !== 0,
    reached: Array.from({ length: rows }, () => []),
    shut: [],
    strands: [],
    outOfReach: found & C.FOUND_UNREACHED ? outOfReach(call.fitted, marks) : [],
  };
  marks.forEach((mark, i) => {
    const { row, col } = roomOf(cells, i);
    result.reached[row].push((mark & C.MARK_REACHED) !== 0);
    if (mark & C.MARK_SHUT) result.shut.push({ row, col });
    if (mark & C.MARK_STRANDS) result.strands.push({ row, col });
  });
  return result;
}

/**
 * The level as text, with a * in each room of a route. It needs no option but `wall`.
 * @param {Level} level
 * @param {Options & { route?: readonly Room[] }} [options]
 */
export function draw(level, options = {}) {
  if (Array.isArray(options)) throw new TypeError("pass a route among the options, as { route }");
  const { route = [], ...others } = options;
  const rules = new Rules(others);
  const grid = { ...readCells(level, false), wall: others.wall };
  const indices = route.map((step) => {
    const room = aRoom(step, "route");
    const error = outside(grid, "route", room);
    if (error) throw error;
    return room.row * grid.cols + room.col;
  });
  return drawing(grid, others.movement == null || rules.movesFreely, new Set(indices));
}

/**
 * Whether one result of a solve, a map or a batch is a real health that `hp` covers.
 * @param {number} hp
 * @param {number} result
 */
export function wins(hp, result) {
  // An array of answers would count as true.
  for (const value of [hp, result ?? NaN]) {
    if (typeof value !== "number") {
      throw new TypeError(
        `wins takes two numbers, and not ${shown(value)}. Ask about each result by itself`,
      );
    }
  }
  return Number.isFinite(result) && hp >= result;
}

/** The library's version: "MAJOR.MINOR.PATCH". */
export const version = () => text("version");

/** The instruction set in use: "simd128". */
export const simd = () => text("simd");

/** @type {(kind: keyof typeof COUNTS, name: string) => (number: number) => number} */
const entity = (kind, name) => (value) => C[kind] + whole(value, name, 0, COUNTS[kind] - 1);

/** Hurts by its damage the first time that he enters it. @type {(damage: number) => number} */
export const monster = entity("MONSTER", "damage");

/** He picks it up. Colours count from 0. @type {(colour: number) => number} */
export const key = entity("KEY", "colour");

/** Needs a key of its colour, and uses it up. @type {(colour: number) => number} */
export const door = entity("DOOR", "colour");

/** Needs a key of its colour, which he keeps. @type {(colour: number) => number} */
export const gate = entity("GATE", "colour");

/** A gate that is also an exit. @type {(colour: number) => number} */
export const gatedExit = entity("GATED_EXIT", "colour");

/** All stairs with the same id are neighbours. @type {(id: number) => number} */
export const stairs = entity("STAIRS", "id");

/** His only moves from it are to the stairs of its id. @type {(id: number) => number} */
export const warp = entity("WARP", "id");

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
  if (!MOVES.has(direction))
    throw new RangeError(`direction: ${direction} is not UP, DOWN, LEFT or RIGHT`);
  return C.PART + direction;
}
