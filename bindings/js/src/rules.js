// From an object of options to the bytes of a DungeonOptions.
import { aRoom, LEAST, MOST, shown, whole } from "./checks.js";
import { C, OPTIONS, ROOM, SIZE_OF } from "./header.js";

/** @import { Options, Room } from "./dungeon.js" */

export const FREE = 'free movement, such as movement: "four_way"';
/** The most that a number holds exactly. */
const EXACT = 2 ** 53;
const MOVEMENTS = new Map([
  ["toward_goal", 0],
  ["four_way", C.FOUR_WAY],
  ["eight_way", C.EIGHT_WAY],
  ["eight_way_no_corner_cutting", C.EIGHT_WAY | C.NO_CORNER_CUTTING],
]);
const SWITCHES = {
  fullHp: C.FULL_HP,
  exits: C.USE_EXITS,
  estimate: C.ESTIMATE,
  shortest: C.SHORTEST,
  entities: C.USE_ENTITIES,
  entrance: C.USE_ENTRANCE,
};
const NAMES = new Set([
  ...Object.keys(SWITCHES),
  "movement",
  "wall",
  "start",
  "goal",
  "maxHp",
  "hp",
  "keys",
  "workLimit",
]);

export class Rules {
  #bytes = new Uint8Array(SIZE_OF.DungeonOptions);
  #fields = new DataView(this.#bytes.buffer);
  #flags = 0;
  #hasKeys = false;

  /** Checks each option by itself. @param {Options} given */
  constructor(given) {
    if (typeof given !== "object" || given === null || Symbol.iterator in given) {
      throw new TypeError(`the options are ${shown(given)}, and not a plain object`);
    }
    for (const name in given) {
      if (!NAMES.has(name)) throw new TypeError(`there is no option ${name}`);
    }
    this.given = given;
    this.start = given.start == null ? undefined : this.#setRoom("start", given.start);
    this.goal = given.goal == null ? undefined : this.#setRoom("goal", given.goal);
    this.mayAskForAnEstimate = !given.estimate;
    /** A cap of 0 leaves him no health in any room. */
    this.isDead = given.maxHp === 0;
    this.isEndless = given.hp === Infinity && (given.maxHp ?? Infinity) === Infinity;
    this.#setFlags(given);
    this.#setNumbers(given);
    if (given.keys != null) this.#setKeys(given.keys);
  }

  get movesFreely() {
    return (this.#flags & (C.FOUR_WAY | C.EIGHT_WAY)) !== 0;
  }

  /** Throws unless the options go together. */
  checked() {
    const { entities, entrance, exits, estimate, hp, fullHp } = this.given;
    const ofEntities = (entrance && "entrance") || (this.#hasKeys && "keys");
    const ofFreeMovement =
      (exits && "exits") || (estimate && "estimate") || (entities && "entities") || ofEntities;
    if (ofFreeMovement && !this.movesFreely)
      throw new RangeError(`${ofFreeMovement} needs ${FREE}`);
    if (ofEntities && entities === false)
      throw new RangeError(`${ofEntities} needs entities, which is false`);
    const pair =
      (this.start && entrance && "start and entrance") ||
      (this.goal && exits && "goal and exits") ||
      (hp != null && fullHp && "hp and fullHp");
    if (pair) throw new RangeError(`${pair} do not go together: give one of them`);
    return this;
  }

  /** If endless health wins, the answer cannot be Infinity, which means no route. So it is one that is enough. */
  forASolve() {
    if (this.checked().isEndless) {
      this.#setLong(OPTIONS.hp, 0);
      this.#flags |= this.movesFreely ? C.ESTIMATE : 0;
    }
    return this;
  }

  /** The DungeonOptions for a level with this wall, which adds these flags. @type {(wall: Options["wall"] | null, flags: number) => Uint8Array} */
  bytesFor(wall, flags) {
    this.#fields.setUint32(
      OPTIONS.flags,
      this.#flags | flags | (wall == null ? 0 : C.USE_WALL),
      true,
    );
    this.#fields.setInt32(OPTIONS.wall, wall ?? 0, true);
    return this.#bytes;
  }

  /** @param {Options} options */
  #setFlags(options) {
    const movement = MOVEMENTS.get(options.movement ?? "toward_goal");
    if (movement === undefined) {
      throw new RangeError(
        `movement: ${shown(options.movement)} is none of ${[...MOVEMENTS.keys()].join(", ")}`,
      );
    }
    this.#flags = movement | (this.goal ? C.USE_GOAL : 0);
    for (const [name, flag] of Object.entries(SWITCHES)) {
      const isOn =
        options[/** @type {keyof typeof SWITCHES} */ (name)] ??
        (name === "entities" && this.movesFreely);
      if (typeof isOn !== "boolean")
        throw new TypeError(`${name}: ${shown(isOn)} is not true or false`);
      this.#flags |= isOn ? flag : 0;
    }
  }

  /** @param {Options} options */
  #setNumbers({ wall, maxHp, hp, workLimit }) {
    this.#fields.setUint32(OPTIONS.size, SIZE_OF.DungeonOptions, true);
    if (wall != null) whole(wall, "wall", LEAST, MOST);
    if (maxHp != null && maxHp !== Infinity)
      this.#setLong(OPTIONS.max_hp, whole(maxHp, "maxHp", 0, EXACT) || 1);
    if (hp != null)
      this.#setLong(OPTIONS.hp, hp === Infinity ? EXACT : whole(hp, "hp", -EXACT, EXACT) || -1);
    if (workLimit != null) {
      this.#setLong(
        OPTIONS.work_limit,
        workLimit === Infinity ? -1 : whole(workLimit, "workLimit", 1, EXACT),
      );
    }
    if (this.isDead) {
      this.#setLong(OPTIONS.hp, -1);
      this.#flags = (this.#flags & ~C.FULL_HP) | (this.movesFreely ? C.ESTIMATE : 0);
    }
  }

  /** @type {(offset: number, value: number) => void} */
  #setLong(offset, value) {
    this.#fields.setBigInt64(offset, BigInt(value), true);
  }

  /** @param {NonNullable<Options["keys"]>} keys */
  #setKeys(keys) {
    // An array could be meant as colours or as counts.
    if (typeof keys !== "object" || Symbol.iterator in keys) {
      throw new TypeError("keys is a plain object with a count for each colour, such as { 0: 2 }");
    }
    for (const [name, count] of Object.entries(keys)) {
      const colour = whole(/^\d+$/.test(name) ? Number(name) : name, "colour", 0, C.COLOURS - 1);
      this.#bytes[OPTIONS.keys + colour] = whole(count, "keys", 0, 255);
      this.#hasKeys ||= count > 0;
    }
  }

  /** @type {(name: "start" | "goal", given: NonNullable<Options["start"]>) => Room} */
  #setRoom(name, given) {
    const room = aRoom(given, name);
    this.#fields.setUint32(OPTIONS[name] + ROOM.row, room.row, true);
    this.#fields.setUint32(OPTIONS[name] + ROOM.col, room.col, true);
    return room;
  }
}
