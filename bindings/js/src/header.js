// What this package needs of dungeon.h. A test compares each value with the header's.
export const C = {
  UNREACHABLE: 0x7fffffffffffffffn,
  UNDECIDED: 0x7ffffffffffffffen,
  ERR_EMPTY: -1n,
  ERR_TOO_LARGE: -3n,
  ERR_NO_MEMORY: -4n,
  ERR_OPTIONS: -6n,
  ERR_OUT_OF_BOUNDS: -7n,
  ERR_BUFFER: -8n,
  ERR_TOO_HARD: -9n,
  ERR_CELL: -10n,

  USE_WALL: 1,
  USE_GOAL: 2,
  FULL_HP: 4,
  FOUR_WAY: 8,
  EIGHT_WAY: 16,
  NO_CORNER_CUTTING: 32,
  USE_EXITS: 64,
  ESTIMATE: 128,
  USE_ENTITIES: 256,
  USE_ENTRANCE: 512,
  SHORTEST: 1024,

  MONSTER: 0x50000000,
  KEY: 0x61000000,
  DOOR: 0x62000000,
  GATE: 0x63000000,
  GATED_EXIT: 0x64000000,
  STAIRS: 0x65000000,
  ONE_WAY: 0x66000000,
  WARP: 0x67000000,
  PART: 0x68000000,
  ENTRANCE: 0x69000000,
  EXIT: 0x7fffffff,
  COLOURS: 16,
  UP: 1,
  DOWN: 2,
  LEFT: 4,
  RIGHT: 8,
  ANY_WAY: 15,

  FOUND_NO_WAY: 1,
  FOUND_SOFT_LOCK: 2,
  FOUND_UNREACHED: 4,
  MARK_REACHED: 1,
  MARK_SHUT: 2,
  MARK_STRANDS: 4,
};

// The size of each struct, and the offsets of its fields.
export const SIZE_OF = { DungeonOptions: 72, DungeonStep: 24 };
export const ROOM = { row: 0, col: 4 };
export const STEP = { room: 0, hp_before: 8, hp_after: 16 };
export const OPTIONS = {
  size: 0,
  flags: 4,
  wall: 12,
  start: 16,
  goal: 24,
  max_hp: 32,
  keys: 40,
  hp: 56,
  work_limit: 64,
};
