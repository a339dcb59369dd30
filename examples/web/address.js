// A level in the page's address: its rows and columns, and then each row, as in 2x3-sot3-owe.
// Floor is an "o" there, because Markdown drops underscores. Version 0.2.0 wrote no size, and floor as "_".
import { BRUSHES, FLOOR, MOST_ROOMS_A_SIDE } from "./level.js";

/** @import { Level } from "./level.js" */

const DIGITS = { strength: /^[1-9]$/, colour: /^[0-2]$/, direction: /^[0-3]$/, none: /^$/ };
const CUT = "it has been cut short, so ask for the whole of it";

/** It can be won, but not by a player who jumps a ledge before he has the key. */
export const FIRST_LEVEL = fromAddress(
  [
    "s  _  _  _  w  _  _  t2 _  w  _  k0",
    "_  _  _  _  m3 _  _  t2 _  m4 _  _ ",
    "_  t2 _  _  w  _  p5 t2 _  w  _  _ ",
    "w  l0 w  w  w  w  _  w  w  w  w  w ",
    "_  _  _  _  w  w  l0 w  w  w  _  _ ",
    "_  t3 t3 _  m2 _  _  _  _  w  _  _ ",
    "_  t3 p4 _  w  _  t2 t2 _  d0 m5 e ",
    "_  _  _  _  w  _  _  _  _  w  _  _ ",
  ]
    .join("-")
    .replaceAll(" ", ""),
);

/** @param {Level} level */
export function toAddress(level) {
  const rows = level.map((row) => row.join("").replaceAll(FLOOR, "o"));
  return [`${level.length}x${level[0].length}`, ...rows].join("-");
}

/**
 * Throws if the text is no level. It may be percent-encoded, or end in the punctuation of a sentence.
 * @param {string} address
 * @returns {Level}
 */
export function fromAddress(address) {
  const text = address
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/(?<=\w)[.,;:!?)\]>"'*\s…]+$/, "");
  const hasSize = /^\d/.test(text);
  const rows = (hasSize ? text.replaceAll("o", FLOOR) : text).split("-");
  const size = hasSize ? rows.shift()?.split("x").map(Number) : undefined;
  const level = rows.map((row) => [...(row.match(/.\d?/gs) ?? [])]);
  const [height, width] = size ?? [level.length, level[0].length];
  if (Math.max(height, width) > MOST_ROOMS_A_SIDE)
    throw new Error(`a side is longer than ${MOST_ROOMS_A_SIDE}`);

  const last = level.at(-1) ?? [];
  const lacksDigit = /^.$/.test(last.at(-1) ?? "") && BRUSHES[last[last.length - 1]]?.setting;
  if (level.length < Math.max(height, 1) || last.length < width || lacksDigit) throw new Error(CUT);
  const bad = level.flat().find((room) => !isRoom(room));
  if (bad) throw new Error(`"${bad}" is no room`);
  if (level.length !== height || level.some((row) => row.length === 0 || row.length !== width))
    throw new Error(hasSize ? "its rooms do not fit its size" : "its rows differ in length");
  if (level.flat().filter((room) => room === "s").length > 1) throw new Error("it has two starts");
  return level;
}

/** @param {string} room */
function isRoom(room) {
  return room[0] in BRUSHES && DIGITS[BRUSHES[room[0]].setting ?? "none"].test(room.slice(1));
}
