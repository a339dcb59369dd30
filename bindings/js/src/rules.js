// From an object of options to the bytes of a DungeonOptions.
import { isList, LEAST, MOST, shown, whole } from "./checks.js";
import { C, OPTIONS, ROOM, SIZE_OF } from "./header.js";

/** @import { Options } from "./dungeon.js" */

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
  bytes = new Uint8Array(SIZE_OF.DungeonOptions);
  #fields = new DataView(this.bytes.buffer);
  #flags = 0;
  #options;

  /** @param {Options} options */
  constructor(options) {
    if (typeof options !== "object" || Symbol.iterator in options) {
      throw new TypeError(`the options are ${shown(options)}, and not a plain object`);
    }
    for (const name in options) {
      if (!NAMES.has(name)) throw new TypeError(`there is no option ${name}`);
    }
    this.#options = options;
    this.#setFlags(options);
    this.#setNumbers(options);
  }

  get movesFreely() {
    return (this.#flags & (C.FOUR_WAY | C.EIGHT_WAY)) !== 0;
  }

  /** @param {Options} options */
  #setFlags(options) {
    const movement = MOVEMENTS.get(options.movement ?? "toward_goal");
    if (movement === undefined) {
      throw new RangeError(
        `movement: ${shown(options.movement)} is none of ${[...MOVEMENTS.keys()].join(", ")}`,
      );
    }
    this.#flags = movement;
    for (const [name, flag] of Object.entries(SWITCHES)) {
      const isOn =
        options[/** @type {keyof typeof SWITCHES} */ (name)] ??
        (name === "entities" && this.movesFreely);
      if (typeof isOn !== "boolean")
        throw new TypeError(`${name}: ${shown(isOn)} is not true or false`);
      this.#flags |= isOn ? flag : 0;
    }
    this.#flags |=
      (options.wall == null ? 0 : C.USE_WALL) | (options.goal == null ? 0 : C.USE_GOAL);
  }

  /** @param {Options} options */
  #setNumbers({ wall, start, goal, maxHp, hp, workLimit, keys }) {
    const fields = this.#fields;
    const setLong = (/** @type {number} */ offset, /** @type {number} */ value) =>
      fields.setBigInt64(offset, BigInt(value), true);
    fields.setUint32(OPTIONS.size, SIZE_OF.DungeonOptions, true);
    if (wall != null) fields.setInt32(OPTIONS.wall, whole(wall, "wall", LEAST, MOST), true);
    if (start != null) this.#setRoom("start", start);
    if (goal != null) this.#setRoom("goal", goal);
    if (maxHp != null && maxHp !== Infinity)
      setLong(OPTIONS.max_hp, whole(maxHp, "maxHp", 0, EXACT));
    if (hp != null) setLong(OPTIONS.hp, whole(hp, "hp", -EXACT, EXACT) || -1);
    if (workLimit != null)
      setLong(
        OPTIONS.work_limit,
        workLimit === Infinity ? -1 : whole(workLimit, "workLimit", 0, EXACT),
      );
    if (keys == null) return;
    // An array could be meant as colours or as counts.
    if (typeof keys !== "object" || Symbol.iterator in keys) {
      throw new TypeError("keys is a plain object with a count for each colour, such as { 0: 2 }");
    }
    for (const [name, count] of Object.entries(keys)) {
      const colour = whole(/^\d+$/.test(name) ? Number(name) : name, "colour", 0, C.COLOURS - 1);
      this.bytes[OPTIONS.keys + colour] = whole(count, "keys", 0, 255);
    }
  }

  /** @type {(name: "start" | "goal", room: NonNullable<Options["start"]>) => void} */
  #setRoom(name, room) {
    const [row, col] = isList(room)
      ? room.length === 2
        ? [room[0], room[1]]
        : []
      : [room.row, room.col];
    this.#fields.setUint32(OPTIONS[name] + ROOM.row, whole(row, `${name}.row`, 0, MOST), true);
    this.#fields.setUint32(OPTIONS[name] + ROOM.col, whole(col, `${name}.col`, 0, MOST), true);
  }

  /**
   * Fits `bytes` to these cells, and returns the cells to hand over.
   * @param {Int32Array} cells
   */
  fit(cells) {
    const { movement, wall, start, entrance } = this.#options;
    // Towards the goal an entity would count as a huge potion, so that movement must then be asked for.
    if (movement == null && hasEntities(cells, wall)) {
      throw new RangeError(
        'the level has entities, which need free movement, such as movement: "four_way". ' +
          'To count such values as potions, give movement: "toward_goal"',
      );
    }
    const hasEntrance =
      this.#flags & C.USE_ENTITIES &&
      entrance == null &&
      wall !== C.ENTRANCE &&
      cells.includes(C.ENTRANCE);
    this.#fields.setUint32(
      OPTIONS.flags,
      this.#flags | (hasEntrance && start == null ? C.USE_ENTRANCE : 0),
      true,
    );
    // With a start the entrance is floor, as is a monster that does no damage.
    const floor = wall === 0 ? C.MONSTER : 0;
    return hasEntrance && start != null
      ? cells.map((cell) => (cell === C.ENTRANCE ? floor : cell))
      : cells;
  }
}

/** @type {(cells: Int32Array, wall: Options["wall"]) => boolean} */
function hasEntities(cells, wall) {
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] >= C.MONSTER && cells[i] <= C.ENTRANCE && cells[i] !== wall) return true;
  }
  return false;
}
