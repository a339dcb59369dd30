// The levels that undo and redo go through.
import { toAddress } from "./address.js";

/** @import { Level } from "./level.js" */

const MOST_STEPS = 2000;

export class History {
  /** @type {Level[]} */
  #levels;
  #at = 0;

  /** @param {Level} first */
  constructor(first) {
    this.#levels = [first];
  }

  get level() {
    return this.#levels[this.#at];
  }

  /** The level that many steps ahead, or back, if there is one. @param {number} steps */
  peek(steps) {
    return /** @type {Level | undefined} */ (this.#levels[this.#at + steps]);
  }

  /** @param {number} steps */
  go(steps) {
    if (this.peek(steps)) this.#at += steps;
  }

  /** Says whether it is new. If not, all that can be redone stays. @param {Level} level */
  add(level) {
    if (toAddress(level) === toAddress(this.level)) return false;
    this.#levels = [...this.#levels.slice(0, this.#at + 1).slice(-MOST_STEPS), level];
    this.#at = this.#levels.length - 1;
    return true;
  }

  /** For a level from the address, which the browser's own buttons move a step at a time. @param {Level} level */
  visit(level) {
    const isAt = (/** @type {number} */ steps) =>
      toAddress(this.peek(steps) ?? [[]]) === toAddress(level);
    const steps = [0, -1, 1].find(isAt);
    if (steps === undefined) this.add(level);
    else this.go(steps);
  }
}
