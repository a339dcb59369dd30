// Puts a verdict into words, and claims no more than it knows.
import { lacks, nameOf, placeOf, roomsOf } from "./level.js";

/**
 * @import { Audit } from "dungeon"
 * @import { Level, Room } from "./level.js"
 * @import { Verdict } from "./worker.js"
 * @typedef {{ kind: string, text: string, rooms: Room[] }} Finding
 */

/** The most rooms that one finding names. */
const NAMED = 3;

/** @type {(level: Level, verdict?: Verdict) => string} */
export function headline(level, verdict) {
  const hp = verdict?.route?.[0]?.hpBefore;
  if (!verdict) return `Paint ${lacks(level)}`;
  if (hp) return `He needs ${verdict.isExact.health ? "" : "at most "}${hp} health`;
  return verdict.route ? "He cannot win" : "Too hard to tell";
}

/** @type {(verdict?: Verdict) => string} */
export function routeInWords(verdict) {
  if (!verdict?.route?.length) return "";
  const count = verdict.route.length - 1;
  const steps = `${count} step${count === 1 ? "" : "s"}`;
  return verdict.isExact.route
    ? `The blue line is the shortest route with that health: ${steps}.`
    : `The blue line wins in ${steps}. A better route may exist.`;
}

/** The things on the route, in the order in which he uses them. @type {(level: Level, verdict?: Verdict) => (Room & { text: string })[]} */
export function stops(level, verdict) {
  const used = new Set();
  return (verdict?.route ?? []).flatMap(({ row, col, hpAfter }) => {
    const verb = { p: "drinks the", m: "fights the", k: "takes the", d: "opens the" }[
      level[row][col][0]
    ];
    if (!verb || used.has(`${row} ${col}`)) return [];
    used.add(`${row} ${col}`);
    return [{ row, col, text: `${verb} ${nameOf(level[row][col])}: health ${hpAfter}` }];
  });
}

/**
 * The health to start in a room with: its label, how it is known, and a sentence.
 * @type {(room: Room, verdict?: Verdict) => { need: number, label: string, kind: string, text: string }}
 */
export function needOf({ row, col }, verdict) {
  const need = verdict?.needs?.[row]?.[col] ?? NaN;
  if (!verdict) return { need, label: "", kind: "plain", text: "" };
  if (verdict.audit?.noWay && verdict.audit.reached[row]?.[col])
    return { need, label: "", kind: "reached", text: "He can get here, but not on to an exit." };
  if (Number.isNaN(need))
    return {
      need,
      label: "?",
      kind: "unknown",
      text: "It is not known whether he can win from here.",
    };
  if (need === Infinity)
    return { need, label: "", kind: "lost", text: "With empty hands there is no win from here." };
  return verdict.isExact.needs || need === 1
    ? { need, label: `${need}`, kind: "heat", text: `From here it takes ${need} health.` }
    : {
        need,
        label: `≤${need}`,
        kind: "heat",
        text: `From here ${need} health is enough, and less may do.`,
      };
}

/** @type {(level: Level, verdict?: Verdict) => Finding[]} */
export function findings(level, verdict) {
  /** @type {Finding[]} */
  const all = [];
  /** @type {(kind: string, isFound: unknown, text: string, rooms?: Room[]) => void} */
  const add = (kind, isFound, text, rooms = []) =>
    void (isFound && all.push({ kind, text, rooms }));
  const audit = verdict?.audit;
  add(
    "unknown",
    verdict && !verdict.isExact.needs,
    "The numbers in the rooms are estimates: ≤ marks a health that is enough, and ? a room that is not known.",
  );
  add(
    "unknown",
    verdict && !audit,
    "It is too hard to tell whether he can get stuck, so no room has a frame.",
  );
  if (!audit) return all;

  const isShut = (/** @type {Room} */ room) =>
    audit.shut.some(({ row, col }) => row === room.row && col === room.col);
  const missed = [
    ...(audit.noWay ? [] : sealedExits(level, audit)),
    ...audit.outOfReach.filter((room) => !isShut(room)),
  ];
  const named = (/** @type {Room[]} */ rooms) =>
    rooms
      .slice(0, NAMED)
      .map((room) => `the ${nameOf(level[room.row][room.col])} in ${placeOf(room)}`)
      .join("; ") + (rooms.length > NAMED ? `; and ${rooms.length - NAMED} more` : "");
  const strandsAt = (/** @type {string} */ letter) =>
    audit.strands.filter(({ row, col }) => level[row][col][0] === letter);
  const [ledges, doors] = [strandsAt("l"), strandsAt("d")];
  const fates = [
    ledges.length
      ? ` If he jumps a framed ledge at the wrong time, he cannot climb back for what he needs to win.`
      : "",
    doors.length
      ? ` If he opens a framed door at the wrong time, he lacks that key for the way to the exit.`
      : "",
  ];
  add(
    "sound",
    audit.sound,
    missed.length
      ? "Sound: he never gets stuck."
      : "Sound: he can reach everything, and never gets stuck.",
  );
  add("reached", audit.noWay, "No way leads to an exit. The blue rooms show how far he gets.");
  add(
    "strands",
    audit.softLock,
    `Soft lock: a room in a pink frame can strand him for good.${fates.join("")}`,
    audit.strands,
  );
  add(
    "shut",
    audit.shut.length,
    `He never has the key to a door in a teal frame: ${named(audit.shut)}.`,
    audit.shut,
  );
  add(
    "unreached",
    missed.length,
    `He can never reach what is in a grey frame: ${named(missed)}.`,
    missed,
  );
  return all;
}

/** Exits that lie side by side are one, since the game ends in the first. @type {(level: Level, audit: Audit) => Room[]} */
function sealedExits(level, audit) {
  const exits = roomsOf(level, (room) => room === "e");
  const reached = audit.reached.map((row) => [...row]);
  const open = exits.filter(({ row, col }) => reached[row][col]);
  for (const { row: from, col: across } of open) {
    for (const [row, col] of [
      [from - 1, across],
      [from + 1, across],
      [from, across - 1],
      [from, across + 1],
    ]) {
      if (level[row]?.[col] !== "e" || reached[row][col]) continue;
      reached[row][col] = true;
      open.push({ row, col });
    }
  }
  return exits.filter(({ row, col }) => !reached[row][col]);
}
