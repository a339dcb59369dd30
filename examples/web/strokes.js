// Turns a mouse, a finger or the keyboard into strokes.
import { painted } from "./level.js";

/**
 * @import { Board } from "./board.js"
 * @import { Level, Room } from "./level.js"
 * @typedef {object} Editor
 * @property {() => Level} level The level as it is between strokes.
 * @property {() => string} brush The room that he paints.
 * @property {(level: Level) => void} preview A stroke has got so far.
 * @property {(level: Level) => void} commit It has ended so.
 * @property {(room: Room) => void} pointAt
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A quick stroke skips rooms between two events. @type {(from: Room, to: Room) => Room[]} */
function roomsBetween(from, to) {
  const steps = 1 + Math.ceil(10 * Math.hypot(to.row - from.row, to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.floor(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.floor(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}

/** @type {(board: Board, editor: Editor) => void} */
export function listen(board, editor) {
  /** @type {{ before: Level, level: Level, at: Room } | undefined} */
  let stroke;
  let cursor = { row: 0, col: 0 };

  /** @param {Room} room */
  function pointAt({ row, col }) {
    const within = (/** @type {number} */ at, /** @type {unknown[]} */ all) =>
      Math.max(0, Math.min(Math.floor(at), all.length - 1));
    cursor = { row: within(row, editor.level()), col: within(col, editor.level()[0]) };
    editor.pointAt(cursor);
  }

  /** @param {boolean} isKept */
  function end(isKept) {
    // An undo in the middle of a stroke has the last word.
    if (stroke)
      editor.commit(isKept && stroke.before === editor.level() ? stroke.level : editor.level());
    stroke = undefined;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!event.isPrimary) return;
    const [to, room] = [board.under(event), editor.brush()];
    pointAt(to);
    if (!stroke || stroke.before !== editor.level()) return;
    // The start is carried, so only the room where he lands changes.
    const level =
      room === "s"
        ? painted(stroke.before, [cursor], room)
        : painted(stroke.level, roomsBetween(stroke.at, to), room);
    if (String(level) !== String(stroke.level)) editor.preview((stroke.level = level));
    stroke.at = to;
  }

  board.svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    board.svg.setPointerCapture(event.pointerId);
    stroke = { before: editor.level(), level: editor.level(), at: board.under(event) };
    move(event);
  });
  board.svg.addEventListener("pointermove", move);
  board.svg.addEventListener("pointercancel", () => end(false));
  board.svg.addEventListener("lostpointercapture", (event) => event.isPrimary && end(true));
  // With a second finger, wherever it lands, he means to zoom or to pan. The browser does that.
  addEventListener("pointerdown", (event) => event.isPrimary || end(false));

  board.svg.addEventListener("focus", () => pointAt(cursor));
  board.svg.addEventListener("keydown", (event) => {
    const [down, right] = ARROWS[event.key] ?? [0, 0];
    if (!(down || right || event.key === " ") || event.altKey || event.metaKey) return;
    event.preventDefault();
    pointAt({ row: cursor.row + down, col: cursor.col + right });
    if (event.key === " ") editor.commit(painted(editor.level(), [cursor], editor.brush()));
  });
}
