// The installed JavaScript package. TESTS names the folder of the tests, and LAYOUT the output of layout.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import test from "node:test";
import { runInNewContext } from "node:vm";
import * as dungeon from "dungeon";
import { C, OPTIONS, ROOM, SIZE_OF, STEP } from "./node_modules/dungeon/src/header.js";
import { buffer, run } from "./node_modules/dungeon/src/memory.js";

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
  if (value === "false" || value === "inf") return [camel(name), value === "inf" && Infinity];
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
  min_hp: (level) => [dungeon.minHp(level)],
  reach: (level, options) =>
    dungeon.audit(level, options).outOfReach.map(({ row, col }) => [row, col]),
  draw(level, options) {
    const text = dungeon.draw(level, { ...options, route: dungeon.route(level, options) });
    return [text.replaceAll("\n", "/").replaceAll(" ", "_")];
  },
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

function cases(name) {
  const all = lines(`${process.env.TESTS}/${name}`).filter((line) => /^\w/.test(line));
  assert(all.length > 50);
  return all.map((line) => line.split("|").map((field) => field.trim()));
}

function check([call, tokens, rows, expected], hasOurWords) {
  const answer = () =>
    CALLS[call](
      rows.split("/").map((row) => words(row).map(cell)),
      Object.fromEntries(words(tokens).map(option)),
    );
  const line = [call, tokens, rows].join(" | ");
  if (!expected.startsWith("error"))
    return assert.equal(answer().join(" ") || "none", expected, line);
  const kind = expected.includes("an estimate") ? dungeon.TooHardError : RangeError;
  const cause = hasOurWords ? camel(expected.slice(6)) : "";
  assert.throws(
    answer,
    (error) =>
      error instanceof kind && error.message.includes(cause) && !error.message.includes("DUNGEON"),
    line,
  );
}

test("the cases of all languages, with and without the flags that need not be given", () => {
  for (const [call, tokens, ...rest] of cases("cases.txt")) {
    for (const given of [tokens, tokens.replace(/entities|entrance/g, "")])
      check([call, given, ...rest], false);
  }
});

test("the cases of both packages", () =>
  cases("packages/cases.txt").forEach((fields) => check(fields, true)));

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
  assert.equal(dungeon.version(), createRequire(import.meta.url)("dungeon/package.json").version);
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
    ...[2 ** 31, -(2 ** 31) - 1, NaN, Infinity, null, 7n].map((bad) => [
      [[0, bad]],
      /col 1: .* is not a whole/,
    ]),
    [[new Array(2)], /undefined is not/],
    [flat(Uint32Array.of(0, 2 ** 32 - 5)), /4294967291 is not/],
    [flat(Float32Array.of(0, dungeon.key(1))), /col 1: a narrow float/],
    [[runInNewContext(`Float32Array.of(${dungeon.key(1)})`)], /a narrow float/],
    [[[true]], /row.map\(Number\) and wall: 1/],
    ...["#.", ["#.", ".#"], [["#"]]].map((text) => [text, /Pass rows of numbers/]),
    [flat(new Int32Array(4)), /there are 4 cells/],
    [{ ...flat([0, 0]), stride: 3 }, /no stride/],
    [flat(new ArrayBuffer(8)), /not an array/],
    [new Int32Array(4), /{ cells, rows, cols }/],
    [[1, 2], /not an array/],
    [[A], /an array is not a whole number/],
    [undefined, /an array of rows/],
    [[], /empty/],
    [[[]], /empty/],
    [[[dungeon.monster(5), 0]], /an entity or an exit, which needs/],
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
  assert.throws(() => dungeon.solve(A, { goal: { x: 1, y: 1 } }), /{ row: y, col: x }/);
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

test("a drawing needs no movement", () => {
  assert.equal(dungeon.draw([[dungeon.key(0), 0]], { keys: { 0: 1 } }), "K0  .");
  assert.throws(
    () => dungeon.draw([[0]], { route: dungeon.route([[0, 0]]) }),
    /route: row 0, col 1 is outside/,
  );
  assert.throws(() => dungeon.draw([[0]], dungeon.route([[0]])), /{ route }/);
});

test("a call works after many that were cut short, and after a trap", () => {
  const field = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 20 }, (_, col) => ((row * 31 + col * col * 17) % 50) - 30),
  );
  field[19][19] = -100_000;
  const stall = () => dungeon.solve(field, { ...FREE, workLimit: Infinity });
  for (let i = 0; i < 100; i++) {
    assert.throws(() => runInNewContext("stall()", { stall }, { timeout: 20 }), /timed out/);
    assert.equal(dungeon.solve(A, FREE), 7);
  }
  assert.throws(() => run("solve", [2 ** 30, 4, 4, 0]), WebAssembly.RuntimeError);
  assert.equal(dungeon.solve(A, FREE), 7);
});

test("it starts at the first call, and needs no TextDecoder", () => {
  const script = `
    const { Module } = WebAssembly;
    WebAssembly.Module = undefined;
    const dungeon = await import("dungeon");
    WebAssembly.Module = Module;
    delete globalThis.TextDecoder;
    try { dungeon.solve([]); } catch (error) { console.log(dungeon.simd(), error.message); }`;
  const printed = execFileSync("node", ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.equal(printed, "simd128 the level is empty\n");
});

test("the tarball has its licences", () => {
  assert.match(readFileSync("node_modules/dungeon/LICENSE", "utf8"), /MIT/);
  assert.match(readFileSync("node_modules/dungeon/THIRD-PARTY-LICENSES", "utf8"), /fearless_simd/);
});

test("only a real health wins", () => {
  assert.deepEqual(
    [7, 8, Infinity, NaN].map((result) => dungeon.wins(7, result)),
    [true, false, false, false],
  );
  assert(!dungeon.wins(Infinity, dungeon.UNREACHABLE));
  assert.throws(() => dungeon.wins(9, dungeon.solveBatch([A])), /each result by itself/);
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
  const small = buffer().byteLength;
  assert.equal(
    dungeon.hpMap({ cells: new Int32Array(2 ** 22).fill(-1), rows: 2048, cols: 2048 })[0][0],
    4096,
  );
  const large = buffer().byteLength;
  assert(large > small);
  for (let i = 0; i < 100_000; i++)
    calls[i % 5](
      [
        [i % 7, dungeon.key(0), -3],
        [dungeon.monster(i % 9), -4, dungeon.door(0)],
      ],
      FREE,
    );
  assert.equal(buffer().byteLength, large);
  assert.deepEqual(results, copies);
});
