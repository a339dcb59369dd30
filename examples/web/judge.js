// Asks the library about a level, and puts its answers into words.
import * as dungeon from "dungeon";
import { toCells, WALL } from "./level.js";

/**
 * @import { Level } from "./level.js"
 * @typedef {{ kind: string, text: string, rooms: dungeon.Room[] }} Finding
 * @typedef {{ headline: string, route: dungeon.Step[], needs: Float64Array[], findings: Finding[] }} Verdict
 */

/** The limit of work keeps a stroke smooth on a hard level. @type {dungeon.Options} */
const RULES = { movement: "four_way", wall: WALL, workLimit: 500_000 };
const ESTIMATING = { ...RULES, estimate: true };

/** @type {<T>(ask: () => T) => T | undefined} */
function unlessTooHard(ask) {
  try {
    return ask();
  } catch (error) {
    if (error instanceof dungeon.TooHardError) return undefined;
    throw error;
  }
}

/** @type {(level: Level) => Verdict} */
export function judge(level) {
  const missing = !level.flat().includes("s")
    ? "a start"
    : !level.flat().includes("e")
      ? "an exit"
      : "";
  if (missing) return { headline: `Paint ${missing}`, route: [], needs: [], findings: [] };
  const cells = toCells(level);
  const exact = unlessTooHard(() => dungeon.solve(cells, RULES));
  const route = unlessTooHard(() => dungeon.route(cells, { ...ESTIMATING, shortest: true })) ?? [];
  const hp = route[0]?.hpBefore;
  const headline = exact
    ? hp
      ? `He needs ${hp} health`
      : "He cannot win"
    : hp
      ? `He needs at most ${hp} health`
      : "Too hard to tell";
  const needs = unlessTooHard(() => dungeon.hpMap(cells, ESTIMATING)) ?? [];
  return {
    headline,
    route,
    needs,
    findings: findings(
      level,
      unlessTooHard(() => dungeon.audit(cells, RULES)),
    ),
  };
}

/** @type {(level: Level, audit?: dungeon.Audit) => Finding[]} */
function findings(level, audit) {
  if (!audit)
    return [
      { kind: "unknown", text: "It is too hard to tell whether he can get stuck.", rooms: [] },
    ];
  const unreached = level.flatMap((rooms, row) =>
    rooms.flatMap((room, col) =>
      /[pmkd]/.test(room) && !audit.reached[row][col] ? [{ row, col }] : [],
    ),
  );
  return [
    audit.sound && {
      kind: "sound",
      text: "Sound: he can reach everything, and never gets stuck.",
      rooms: [],
    },
    audit.noWay && { kind: "no-way", text: "No way leads to an exit.", rooms: [] },
    audit.softLock && {
      kind: "strands",
      text: "Soft lock: a room in a pink frame can strand him for good.",
      rooms: audit.strands,
    },
    audit.unreached && {
      kind: "unreached",
      text: "He can never reach the things in grey frames.",
      rooms: unreached,
    },
    audit.shut.length > 0 && {
      kind: "shut",
      text: "He never has the key to a door in a teal frame.",
      rooms: audit.shut,
    },
  ].filter((finding) => finding !== false);
}
