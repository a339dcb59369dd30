// What is inferred from a level: its start, its goals, and whether it needs a `movement`.
import { C } from "./header.js";
import { read } from "./rooms.js";

/**
 * @import { Grid } from "./rooms.js"
 * @import { Rules } from "./rules.js"
 */

/**
 * Towards the goal an entity or an exit would count as a huge potion, so that movement must then be asked for.
 * Returns the index of the first such cell, or -1.
 * @type {(cells: Int32Array, rules: Rules) => number}
 */
export function needsMovement(cells, { given: { movement, wall } }) {
  for (let i = 0; movement == null && i < cells.length; i++) {
    const cell = cells[i];
    if (cell >= C.MONSTER && (cell <= C.ENTRANCE || cell === C.EXIT) && cell !== wall) return i;
  }
  return -1;
}

/** The level to hand over, and the flags that it adds. @type {(grid: Grid, rules: Rules) => [Grid, number]} */
export function fit(grid, { movesFreely, start, goal, given: { entities, entrance, exits } }) {
  const { cells, wall } = grid;
  let [hasEntrance, hasExits] = [false, false];
  for (let i = 0; movesFreely && i < cells.length; i++) {
    if (cells[i] < C.GATED_EXIT || cells[i] === wall) continue;
    hasEntrance ||= cells[i] === C.ENTRANCE && entrance == null && entities !== false;
    hasExits ||= (cells[i] === C.EXIT || cells[i] < C.GATED_EXIT + C.COLOURS) && exits == null;
  }
  const flags =
    (hasEntrance && !start ? C.USE_ENTRANCE : 0) | (hasExits && !goal ? C.USE_EXITS : 0);
  const [dropsEntrance, dropsExits] = [hasEntrance && start, hasExits && goal];
  if (!dropsEntrance && !dropsExits) return [grid, flags];
  // The wall may be 0, which is needed for floor. So it takes a value that has just become free.
  const newWall = dropsEntrance ? C.ENTRANCE : C.EXIT;
  const fitted = cells.map((cell, index) => {
    if (cell < C.GATED_EXIT || cell === wall) return cell === wall ? newWall : cell;
    const [kind, colour] = read(grid, index);
    if ((kind === "ENTRANCE" && dropsEntrance) || (kind === "EXIT" && dropsExits)) return 0;
    return kind === "GATED_EXIT" && dropsExits ? C.GATE + colour : cell;
  });
  return [{ ...grid, cells: fitted, wall: newWall }, flags];
}
