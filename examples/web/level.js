// A level as the page keeps it. No function changes a level: each returns a new one.

/**
 * A room is a brush's letter, and then a digit if the brush has a setting.
 * @typedef {string[][]} Level
 * @typedef {{ row: number, col: number }} Room
 * @typedef {{ name: string, setting?: "strength" | "colour" | "direction", does: string }} Brush
 */

export const MOST_ROOMS_A_SIDE = 40;
export const FLOOR = "_";
export const WALL = -99;
export const COLOURS = ["gold", "green", "violet"];
export const DIRECTIONS = ["down", "left", "up", "right"];

/** @type {Record<string, Brush>} */
export const BRUSHES = {
  w: { name: "wall", does: "He cannot enter a wall." },
  _: { name: "floor", does: "Floor does nothing to him." },
  t: { name: "trap", setting: "strength", does: "A trap hurts each time that he enters it." },
  p: { name: "potion", setting: "strength", does: "A potion heals him once." },
  m: { name: "monster", setting: "strength", does: "A monster hurts once, and is then gone." },
  k: { name: "key", setting: "colour", does: "A key opens one door of its colour." },
  d: {
    name: "door",
    setting: "colour",
    does: "A door uses up a key of its colour, and stays open.",
  },
  l: {
    name: "ledge",
    setting: "direction",
    does: "He crosses a ledge only the way that it points.",
  },
  s: { name: "start", does: "The knight walks from the start, and dies at 0 health." },
  e: { name: "exit", does: "He wins at any exit." },
};

/** Such as "gold door" or "trap of 3". @param {string} room */
export function nameOf([letter, digit]) {
  const { name, setting } = BRUSHES[letter];
  if (setting === "colour") return `${COLOURS[Number(digit)]} ${name}`;
  if (setting === "direction") return `${name} ${DIRECTIONS[Number(digit)]}`;
  return setting ? `${name} of ${digit}` : name;
}

/** People count from 1. @param {Room} room */
export const placeOf = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

/** @type {(level: Level, isWanted: (room: string) => boolean) => Room[]} */
export const roomsOf = (level, isWanted) =>
  level.flatMap((rooms, row) =>
    rooms.flatMap((room, col) => (isWanted(room) ? [{ row, col }] : [])),
  );

/** What it still needs before it can be played, if anything. @param {Level} level */
export function lacks(level) {
  const rooms = level.flat();
  return !rooms.includes("s") ? "a start" : !rooms.includes("e") ? "an exit" : "";
}

/**
 * There is only one start, so painting it moves it.
 * @type {(level: Level, places: Room[], room: string) => Level}
 */
export function painted(level, places, room) {
  const inside = places.filter(({ row, col }) => level[row]?.[col] !== undefined);
  const movesStart = room === "s" && inside.length > 0;
  const copy = level.map((rooms) => rooms.map((old) => (movesStart && old === "s" ? FLOOR : old)));
  for (const { row, col } of inside) copy[row][col] = room;
  return copy;
}

/** @type {(level: Level, rows: number, cols: number) => Level} */
export const resized = (level, rows, cols) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => level[row]?.[col] ?? FLOOR),
  );
