// What a cell holds, for messages, drawings and lists of things.
import { C } from "./header.js";

/**
 * @typedef {{ cells: Int32Array, rows: number, cols: number, wall?: number | null }} Grid
 * @typedef {keyof typeof COUNTS | "WALL" | "VALUE" | "STRAY"} Kind a stray value is too high for a potion, and no entity
 */

export const RESERVED = 2 ** 30;
/** How many values each kind of entity has, from its first on. */
export const COUNTS = {
  MONSTER: 2 ** 28,
  KEY: C.COLOURS,
  DOOR: C.COLOURS,
  GATE: C.COLOURS,
  GATED_EXIT: C.COLOURS,
  STAIRS: 2 ** 16,
  WARP: 2 ** 16,
  ONE_WAY: 256,
  PART: C.RIGHT + 1,
  ENTRANCE: 1,
  EXIT: 1,
};
const ENTITIES = /** @type {(keyof typeof COUNTS)[]} */ (Object.keys(COUNTS));
/** The rows and columns of a move in each direction. */
export const MOVES = new Map([
  [C.UP, [-1, 0]],
  [C.DOWN, [1, 0]],
  [C.LEFT, [0, -1]],
  [C.RIGHT, [0, 1]],
]);

/** A cell's kind, and its number within that. @type {(grid: Grid, index: number) => [Kind, number]} */
export function read({ cells, wall }, index) {
  const cell = cells[index];
  if (cell === wall) return ["WALL", 0];
  if (cell < RESERVED) return ["VALUE", cell];
  const kind = ENTITIES.find((kind) => cell >= C[kind] && cell < C[kind] + COUNTS[kind]);
  return kind && (kind !== "PART" || MOVES.has(cell - C.PART))
    ? [kind, cell - C[kind]]
    : ["STRAY", cell];
}

/** @param {[Kind, number]} cell */
export function isThing([kind, number]) {
  return kind === "VALUE" ? number > 0 : ["MONSTER", "KEY", "DOOR", "GATE"].includes(kind);
}

/** @type {(grid: { cols: number }, index: number) => { row: number, col: number }} */
export function roomOf({ cols }, index) {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** For each room, the one that its chain of parts ends in, or -1 if that leaves the level or is a circle. @param {Grid} grid */
export function wholes(grid) {
  const all = grid.cells.map((_, index) => index);
  for (let first = 0; first < all.length; first++) {
    const chain = [];
    let at = first;
    while (all[at] === at && read(grid, at)[0] === "PART") {
      const [down, right] = MOVES.get(grid.cells[at] - C.PART) ?? [];
      const col = (at % grid.cols) + right;
      all[at] = -1;
      chain.push(at);
      at = col >= 0 && col < grid.cols ? at + down * grid.cols + right : -1;
    }
    for (const index of chain) all[index] = all[at] ?? -1;
  }
  return all;
}

/** The things, stairs and warps of which he enters no room. @type {(grid: Grid, marks: Uint8Array) => { row: number, col: number }[]} */
export function outOfReach(grid, marks) {
  const isEntered = new Uint8Array(marks.length);
  wholes(grid).forEach((whole, index) => (isEntered[whole] |= marks[index] & C.MARK_REACHED));
  const counts = (/** @type {[Kind, number]} */ cell) =>
    isThing(cell) || cell[0] === "STAIRS" || cell[0] === "WARP";
  return [...isEntered.keys()]
    .filter((index) => !isEntered[index] && counts(read(grid, index)))
    .map((index) => roomOf(grid, index));
}
