// One call of the library: its arguments in the module's memory, and its result or its error.
import { badCell, errorFor } from "./causes.js";
import { fit, needsMovement } from "./fit.js";
import { C, SIZE_OF } from "./header.js";
import { buffer, reserve, run } from "./memory.js";
import { FREE } from "./rules.js";

/**
 * @import { Solver } from "./memory.js"
 * @import { Grid } from "./rooms.js"
 * @import { Rules } from "./rules.js"
 */

export class Call {
  #grid;
  #rules;
  #first;
  #arguments;

  /**
   * @param {Grid} level
   * @param {Rules} rules
   * @param {number} outputSize
   * @param {{ first?: number, instead?: string }} context the first level's place in a batch, and what else a level
   *   with entities needs
   */
  constructor({ cells, rows, cols }, rules, outputSize, { first, instead = "" } = {}) {
    const grid = { cells, rows, cols, wall: rules.given.wall };
    const index = needsMovement(cells, rules);
    if (index >= 0) {
      const level = first === undefined ? first : first + Math.floor(index / (rows * cols));
      const cause = `an entity or an exit, which needs ${instead}${FREE}. To count it as a potion, give movement: "toward_goal"`;
      throw badCell(grid, level, index % (rows * cols), cause);
    }
    const [fitted, flags] = fit(grid, rules);
    const options = reserve(SIZE_OF.DungeonOptions + outputSize + 8 + cells.byteLength);
    /** The level as it is handed over, and the address for the output. */
    this.fitted = fitted;
    this.output = options + SIZE_OF.DungeonOptions;
    const address = this.output + 8 * Math.ceil(outputSize / 8);
    new Int32Array(buffer(), address).set(fitted.cells);
    new Uint8Array(buffer(), options).set(rules.bytesFor(fitted.wall, flags));
    this.#grid = grid;
    this.#rules = rules;
    this.#first = first;
    this.#arguments = [address, rows, cols, options];
  }

  /** Throws for any error but a short buffer. @type {(solver: Solver, ...more: number[]) => bigint} */
  run(solver, ...more) {
    const result = run(solver, [...this.#arguments, ...more]);
    if (result < 0n && result !== C.ERR_BUFFER)
      throw errorFor(result, this.#grid, this.#rules, this.#first);
    return result;
  }

  /** The healths in the output. @param {number} count */
  healths(count) {
    const results = new BigInt64Array(buffer(), this.output, count);
    return new Float64Array(count).map((_, i) => health(results[i]));
  }
}

/** @param {bigint} result */
export function health(result) {
  if (result <= 2n ** 53n) return Number(result);
  if (result < C.UNDECIDED) throw new RangeError("a health above 2^53 is too large for a number");
  return result === C.UNREACHABLE ? Infinity : NaN;
}
