// The installed JavaScript package. CASES names the file of shared cases, and LAYOUT the output of layout.sh.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as dungeon from "dungeon";
import { C, OPTIONS, ROOM, SIZE_OF, STEP } from "./node_modules/dungeon/src/header.js";
import { library } from "./node_modules/dungeon/src/memory.js";

const A = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];
const FREE = { movement: "four_way" };
const lines = (path) => readFileSync(path, "utf8").trim().split("\n");
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const words = (text) => text.split(" ").filter(Boolean);
const health = (hp) => (Number.isNaN(hp) ? "undecided" : hp === Infinity ? "none" : hp);

function cell(token) {
  const [name, ...numbers] = token.split(":");
  return numbers.length
    ? dungeon[camel(name)](...numbers.map(Number))
    : (dungeon[name.toUpperCase()] ?? Number(name));
}

function option(token) {
  const [name, value] = token.split("=");
  if (!value || name === "movement") return [camel(name), value ?? true];
  const numbers = value.split(",").map(Number);
  return [
    camel(name),
    name === "keys" ? Object.fromEntries([numbers]) : numbers.length > 1 ? numbers : numbers[0],
  ];
}

const CALLS = {
  solve: (level, options) => [health(dungeon.solve(level, options))],
  steps: (level, options) => [dungeon.route(level, options).length],
  route: (level, options) =>
    dungeon.route(level, options).map((step) => [step.row, step.col, step.hpBefore, step.hpAfter]),
  map: (level, options) => dungeon.hpMap(level, options).flatMap((row) => Array.from(row, health)),
  batch: (level, options) =>
    Array.from(dungeon.solveBatch([level.splice(0, level.length / 2), level], options), health),
  audit(level, options) {
    const audit = dungeon.audit(level, options);
    const marks = audit.reached.map((row) => row.map(Number));
    audit.shut.forEach(({ row, col }) => (marks[row][col] += 2));
    audit.strands.forEach(({ row, col }) => (marks[row][col] += 4));
    return [
      ...["sound", "no_way", "soft_lock", "unreached"].filter((name) => audit[camel(name)]),
      ...marks.flat(),
    ];
  },
};

test("the shared cases, with and without the flags that need not be given", () => {
  const cases = lines(process.env.CASES).filter((line) => /^\w/.test(line));
  assert(cases.length > 50);
  for (const line of cases) {
    const [call, tokens, rows, expected] = line.split("|").map((field) => field.trim());
    for (const given of [tokens, tokens.replace(/entities|entrance/g, "")]) {
      const run = () =>
        CALLS[call](
          rows.split("/").map((row) => words(row).map(cell)),
          Object.fromEntries(words(given).map(option)),
        );
      const kind = expected.includes("estimate") ? dungeon.TooHardError : RangeError;
      if (expected.startsWith("error")) {
        assert.throws(
          run,
          (error) => error instanceof kind && error.message.includes(expected.slice(6)),
          line,
        );
      } else {
        assert.equal(run().join(" ") || "none", expected, line);
      }
    }
  }
});

test("the constants, the layouts and the version are the library's", () => {
  const header = Object.fromEntries(lines(process.env.LAYOUT).map(words));
  const tables = [
    ["", C],
    ["", SIZE_OF],
    ["DungeonRoom.", ROOM],
    ["DungeonStep.", STEP],
    ["DungeonOptions.", OPTIONS],
  ];
  for (const [prefix, table] of tables) {
    for (const [name, value] of Object.entries(table))
      assert.equal(String(value), header[prefix + name], name);
  }
  assert.equal(
    dungeon.version(),
    JSON.parse(readFileSync("node_modules/dungeon/package.json")).version,
  );
  assert.equal(dungeon.simd(), "simd128");
});

test("every form of a level reads alike", () => {
  for (const Kind of [Array, Int8Array, Int16Array, Int32Array, Float32Array, Float64Array]) {
    assert.equal(dungeon.minHp({ cells: Kind.from(A.flat()), rows: 3, cols: 3 }), 7);
    assert.equal(dungeon.minHp(A.map((row) => Kind.from(row))), 7);
  }
  const cells = Int32Array.from({ length: 6001 }, (_, i) => -i).subarray(1);
  for (const options of [{}, FREE]) {
    const expected = Float64Array.from({ length: 3000 }, (_, k) => 4 * k + 4);
    assert.deepEqual(dungeon.solveBatch({ cells, rows: 1, cols: 2 }, options), expected);
    assert.equal(dungeon.solveBatch([], options).length, 0);
  }
});

test("a bad level is refused with its cause", () => {
  const flat = (cells) => ({ cells, rows: 1, cols: 2 });
  for (const [level, cause] of [
    [[[1, 2], [3]], /ragged: row 1 has a length of 1/],
    [[[1], [2, 3]], /ragged/],
    [[[1], 2], /row 1 is 2, and not an array/],
    [
      [
        [1, 2],
        [3, 0.5],
      ],
      /row 1, col 1: 0.5 is not a whole number/,
    ],
    ...[2 ** 31, -(2 ** 31) - 1, NaN, Infinity, "7", null, true, 7n].map((bad) => [
      [[0, bad]],
      /col 1: .* is not a whole/,
    ]),
    [[new Array(2)], /undefined is not/],
    [flat(Uint32Array.of(0, 2 ** 32 - 5)), /4294967291 is not/],
    [flat(Float32Array.of(0, dungeon.key(1))), /to 16777215/],
    [flat(new Int32Array(4)), /there are 4 cells/],
    [{ ...flat([0, 0]), stride: 3 }, /no stride/],
    [flat(new ArrayBuffer(8)), /not an array/],
    [new Int32Array(4), /{ cells, rows, cols }/],
    [[1, 2], /not an array/],
    [["#.", ".#"], /not an array/],
    [[A], /an array is not a whole number/],
    [undefined, /an array of rows/],
    [[], /empty/],
    [[[]], /empty/],
    [[[dungeon.monster(5), 0]], /entities, which need free movement/],
  ]) {
    for (const call of [dungeon.minHp, dungeon.solve, dungeon.route, dungeon.hpMap])
      assert.throws(() => call(level), cause);
  }
  assert.throws(() => dungeon.solveBatch([A, A.slice(1)]), /ragged: level 1/);
  assert.throws(() => dungeon.solveBatch(A), /not an array/);
  assert.throws(() => dungeon.solveBatch(flat([1, 2, 3])), /there are 3 cells/);
  assert.throws(
    () =>
      dungeon.solve({
        cells: new Int32Array(2 ** 22 + 1).fill(-(2 ** 31)),
        rows: 1,
        cols: 2 ** 22 + 1,
      }),
    /above 2\^53/,
  );
});

test("a bad option is named", () => {
  const bad = {
    max_hp: 9,
    wall: 2 ** 31,
    hp: NaN,
    start: { x: 0, y: 0 },
    goal: [1, 1, 1],
    fullHp: "no",
    movement: 4,
    keys: [0, 1],
    workLimit: -1,
  };
  for (const [name, value] of Object.entries(bad))
    assert.throws(() => dungeon.solve(A, { [name]: value }), new RegExp(name));
  assert.throws(() => dungeon.solve(A, new Map([["wall", -3]])), /plain object/);
  assert.equal(
    dungeon.solve(A, {
      hp: undefined,
      maxHp: Infinity,
      workLimit: Infinity,
      start: dungeon.route(A)[1],
    }),
    5,
  );
});

test("the entrance is the start unless one is given", () => {
  const level = [[-9, dungeon.ENTRANCE, -1]];
  assert.deepEqual([...dungeon.solveBatch([level, [[-9, 0, -1]]], FREE)], [2, 11]);
  assert.equal(dungeon.solve(level, { ...FREE, start: [0, 0], wall: 0 }), 11);
  assert.equal(dungeon.solve(level, { ...FREE, wall: dungeon.ENTRANCE }), Infinity);
  assert.throws(() => dungeon.solve([[0]], { ...FREE, entrance: true }), /entrance/);
});

test("only a real health wins", () => {
  assert.deepEqual(
    [7, 8, Infinity, NaN].map((result) => dungeon.wins(7, result)),
    [true, false, false, false],
  );
  assert(!dungeon.wins(Infinity, dungeon.UNREACHABLE));
});

test("memory stays flat, and no result points into it", () => {
  const calls = [
    dungeon.solve,
    dungeon.route,
    dungeon.hpMap,
    dungeon.audit,
    (level, options) => dungeon.solveBatch([level], options),
  ];
  const results = calls.map((call) => call(A, FREE));
  const copies = structuredClone(results);
  const small = library.memory.buffer.byteLength;
  assert.equal(
    dungeon.hpMap({ cells: new Int32Array(2 ** 22).fill(-1), rows: 2048, cols: 2048 })[0][0],
    4096,
  );
  const large = library.memory.buffer.byteLength;
  assert(large > small);
  for (let i = 0; i < 100_000; i++)
    calls[i % 5](
      [
        [i % 7, dungeon.key(0), -3],
        [dungeon.monster(i % 9), -4, dungeon.door(0)],
      ],
      FREE,
    );
  assert.equal(library.memory.buffer.byteLength, large);
  assert.deepEqual(results, copies);
});
