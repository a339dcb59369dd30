// A level as text.
import { C } from "./header.js";
import { read } from "./rooms.js";

/** @import { Grid, Kind } from "./rooms.js" */

/** @type {Partial<Record<Kind, string>>} */
const LETTERS = {
  MONSTER: "M",
  KEY: "K",
  DOOR: "D",
  GATE: "G",
  GATED_EXIT: "X",
  STAIRS: "S",
  WARP: "W",
};
/** @type {Partial<Record<Kind, string>>} */
const SIGNS = { WALL: "#", ENTRANCE: "@", EXIT: "X" };

/** @param {number} directions */
const arrows = (directions) => [..."^v<>"].filter((_, bit) => (directions >> bit) & 1).join("");

/** @param {[Kind, number]} cell */
function word([kind, number]) {
  if (kind === "PART") return `P${arrows(number)}`;
  if (kind === "ONE_WAY")
    return `${number >> 4 === C.ANY_WAY ? "" : arrows(number >> 4)}:${arrows(number)}`;
  if (kind in LETTERS) return `${LETTERS[kind]}${number}`;
  return SIGNS[kind] ?? (number > 0 ? `+${number}` : String(number || "."));
}

/**
 * Without `hasEntities`, every value but the wall is a number.
 * @type {(grid: Grid, hasEntities: boolean, route: Set<number>) => string}
 */
export function drawing(grid, hasEntities, route) {
  const words = Array.from(grid.cells, (cell, index) => {
    const text = word(hasEntities || cell === grid.wall ? read(grid, index) : ["VALUE", cell]);
    return route.has(index) ? `*${text.replace(".", "")}` : text;
  });
  const width = words.reduce((most, text) => Math.max(most, text.length), 0);
  return Array.from({ length: grid.rows }, (_, row) =>
    words
      .slice(row * grid.cols, (row + 1) * grid.cols)
      .map((text) => text.padStart(width))
      .join(" "),
  ).join("\n");
}
