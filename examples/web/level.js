// A level as the page keeps it, as its address has it, and as the library takes it.
import * as dungeon from "dungeon";

/**
 * A room is a brush's letter, and then a digit if the brush has a setting.
 * @typedef {string[][]} Level
 * @typedef {{ name: string, setting?: "strength" | "colour" | "direction", cell: (digit: number) => number }} Brush
 */

export const WALL = -99;
const MOST_ROOMS_A_SIDE = 40;
const DIGITS = { strength: /^[1-9]$/, colour: /^[0-2]$/, direction: /^[0-3]$/, none: /^$/ };
const LEDGES = [dungeon.DOWN, dungeon.LEFT, dungeon.UP, dungeon.RIGHT].map((way) =>
  dungeon.oneWay(way, way),
);

/** @type {Record<string, Brush>} */
export const BRUSHES = {
  w: { name: "wall", cell: () => WALL },
  _: { name: "floor", cell: () => 0 },
  t: { name: "trap", setting: "strength", cell: (damage) => -damage },
  p: { name: "potion", setting: "strength", cell: (healing) => healing },
  m: { name: "monster", setting: "strength", cell: dungeon.monster },
  k: { name: "key", setting: "colour", cell: dungeon.key },
  d: { name: "door", setting: "colour", cell: dungeon.door },
  l: { name: "ledge", setting: "direction", cell: (direction) => LEDGES[direction] },
  s: { name: "start", cell: () => dungeon.ENTRANCE },
  e: { name: "exit", cell: () => dungeon.EXIT },
};

/** It can be won, but not by a player who jumps the ledge before he has the key. */
export const FIRST_LEVEL = [
  "s  _  _  _  w  _  _  t2 _  w  _  k0",
  "_  _  _  _  m3 _  _  t2 _  m4 _  _ ",
  "_  t2 _  _  w  _  p5 t2 _  w  _  _ ",
  "w  l0 w  w  w  w  _  w  w  w  w  w ",
  "_  _  _  _  w  w  l0 w  w  w  _  _ ",
  "_  t3 t3 _  m2 _  _  _  _  w  _  _ ",
  "_  t3 p4 _  w  _  t2 t2 _  d0 m5 e ",
  "_  _  _  _  w  _  _  _  _  w  _  _ ",
]
  .join("-")
  .replaceAll(" ", "");

/** @param {Level} level */
export function toAddress(level) {
  return level.map((row) => row.join("")).join("-");
}

/**
 * Throws if the text is no level.
 * @param {string} address
 * @returns {Level}
 */
export function fromAddress(address) {
  const level = address.split("-").map((row) => [...(row.match(/.\d?/gs) ?? [])]);
  const bad = level
    .flat()
    .find(
      (room) =>
        !BRUSHES[room[0]] || !DIGITS[BRUSHES[room[0]].setting ?? "none"].test(room.slice(1)),
    );
  if (bad) throw new Error(`"${bad}" is no room`);
  if (level.some((row) => row.length === 0 || row.length !== level[0].length))
    throw new Error("its rows differ in length");
  if (Math.max(level.length, level[0].length) > MOST_ROOMS_A_SIDE)
    throw new Error(`a side is longer than ${MOST_ROOMS_A_SIDE}`);
  if (level.flat().filter((room) => room === "s").length > 1) throw new Error("it has two starts");
  return level;
}

/** @param {Level} level */
export function toCells(level) {
  return level.map((row) => row.map((room) => BRUSHES[room[0]].cell(Number(room[1]))));
}

/**
 * There is only one start, so painting it moves it.
 * @param {Level} level
 * @param {dungeon.Room} place
 * @param {string} room
 */
export function paint(level, { row, col }, room) {
  if (level[row]?.[col] === undefined) return;
  for (const rooms of room === "s" ? level : []) {
    if (rooms.includes("s")) rooms[rooms.indexOf("s")] = "_";
  }
  level[row][col] = room;
}
