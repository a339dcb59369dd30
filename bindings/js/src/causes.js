// Why the library has refused a call, in the words of this package. None of it runs for a good call.
import { C } from "./header.js";
import { isThing, read, roomOf, wholes } from "./rooms.js";

/**
 * @import { Grid } from "./rooms.js"
 * @import { Rules } from "./rules.js"
 */

/** The search reached its limit. Raise `workLimit`, or ask for an `estimate`. */
export class TooHardError extends Error {
  name = "TooHardError";
}

/** `level` is the place in a batch. @type {(code: bigint, grid: Grid, rules: Rules, level?: number) => Error} */
export function errorFor(code, grid, rules, level) {
  switch (code) {
    case C.ERR_TOO_HARD: {
      const or = rules.mayAskForAnEstimate ? ", or ask for an estimate with estimate: true" : "";
      return new TooHardError(`the level is too hard to settle: raise workLimit${or}`);
    }
    case C.ERR_EMPTY:
      return new RangeError("the level is empty");
    case C.ERR_TOO_LARGE:
      return new RangeError("the level is too large, or needs more than 2^62 health");
    case C.ERR_NO_MEMORY:
      return new RangeError("out of memory");
    case C.ERR_OPTIONS:
      return new RangeError("wall cannot be EXIT where the exits are the goals");
    case C.ERR_OUT_OF_BOUNDS:
      return /** @type {Error} */ (
        outside(grid, "start", rules.start) ?? outside(grid, "goal", rules.goal)
      );
    case C.ERR_CELL:
      return badCell(grid, level, ...firstBadCell(grid, rules));
    default:
      return new Error(`a bug in the library: code ${code}`);
  }
}

/** @type {(grid: Grid, name: string, room?: { row: number, col: number }) => RangeError | undefined} */
export function outside({ rows, cols }, name, { row, col } = { row: 0, col: 0 }) {
  if (row < rows && col < cols) return undefined;
  return new RangeError(
    `${name}: row ${row}, col ${col} is outside the level, which is ${rows} x ${cols}`,
  );
}

/** @type {(grid: Grid, level: number | undefined, index: number | undefined, cause: string) => RangeError} */
export function badCell(grid, level, index, cause) {
  const { row, col } = roomOf(grid, index ?? 0);
  const place = [
    level !== undefined && `level ${level}`,
    index !== undefined && `row ${row}, col ${col}`,
  ];
  return new RangeError([place.filter(Boolean).join(", "), cause].filter(Boolean).join(": "));
}

/** @type {(grid: Grid, rules: Rules) => [number | undefined, string]} */
function firstBadCell(grid, { start, goal, given: { entities, entrance, exits } }) {
  const canHaveParts = (/** @type {number} */ whole) => {
    const [kind, number] = read(grid, whole);
    if (kind === "ENTRANCE") return start;
    return kind.endsWith("EXIT")
      ? goal
      : isThing([kind, number]) || (kind === "VALUE" && number === 0);
  };
  let entrances = 0;
  for (const [index, whole] of wholes(grid).entries()) {
    const [kind, number] = read(grid, index);
    if (kind === "STRAY")
      return [index, `${number} is no entity, and too high for a potion with free movement`];
    if (kind.endsWith("EXIT") && exits === false)
      return [index, "an exit, which exits: false refuses"];
    if (kind === "WALL" || kind === "VALUE" || kind === "EXIT") continue;
    if (entities === false) return [index, "an entity, which entities: false refuses"];
    if (kind === "ENTRANCE" && entrance === false)
      return [index, "an entrance, which entrance: false refuses"];
    if (kind === "ENTRANCE" && !start && ++entrances > 1) return [index, "a second entrance"];
    if (kind === "PART" && (whole < 0 || !canHaveParts(whole)))
      return [index, "a loose part, which leads to no thing"];
  }
  return [undefined, "there is no ENTRANCE, which entrance: true asks for"];
}
