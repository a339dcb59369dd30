// Shows a level and its verdict. A browser takes time for each element, changed or not, so all floors of one
// look are one path, and all numbers of a row are one text.
import { FLOOR, resized } from "./level.js";
import { picture, ROOM, shape } from "./pictures.js";
import { needOf } from "./words.js";

/**
 * @import { Level, Room } from "./level.js"
 * @import { Finding } from "./words.js"
 * @import { Verdict } from "./worker.js"
 */

/** The style sheet has a colour for each. */
const HEATS = 6;
/** The width of a digit of a label. */
const DIGIT = 1.5;

/** @type {(room: Room) => string} */
const at = ({ row, col }) => `translate(${col * ROOM} ${row * ROOM})`;

export class Board {
  /** @type {Level} */
  #level = [];
  /** By the place of each room that is not floor. @type {Map<string, SVGElement>} */
  #pictureAt = new Map();
  #floors = shape("g", { class: "floors" });
  #grid = shape("path", { class: "grid" });
  #pictures = shape("g", { class: "pictures" });
  #labels = shape("g", { class: "labels" });
  #route = shape("g", { class: "route" });
  #marks = shape("g", {});
  #cursor = shape("rect", { class: "cursor", width: ROOM, height: ROOM });

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    svg.append(
      this.#floors,
      this.#grid,
      this.#route,
      this.#pictures,
      this.#labels,
      this.#marks,
      this.#cursor,
    );
  }

  /** @param {Level} level */
  show(level) {
    if (!this.fits(level)) this.#clear(level.length, level[0].length);
    level.forEach((rooms, row) =>
      rooms.forEach((room, col) => {
        if (room === this.#level[row][col]) return;
        const transform = at({ row, col });
        this.#pictureAt.get(transform)?.remove();
        if (room !== FLOOR)
          this.#pictureAt.set(
            transform,
            this.#pictures.appendChild(shape("g", { transform }, ...picture(room))),
          );
      }),
    );
    this.#level = level;
  }

  /** @param {Level} level */
  fits(level) {
    return level.length === this.#level.length && level[0].length === this.#level[0].length;
  }

  /** @type {(verdict: Verdict | undefined, findings: Finding[], stops: Room[]) => void} */
  showVerdict(verdict, findings, stops) {
    const most = Math.max(
      2,
      ...(verdict?.needs ?? []).flatMap((row) => [...row].filter(Number.isFinite)),
    );
    /** @type {Record<string, string>} */
    const outlines = {};
    this.#level.forEach((rooms, row) => {
      let [text, places] = ["", ""];
      rooms.forEach((room, col) => {
        const { need, label, kind } = needOf({ row, col }, room === "w" ? undefined : verdict);
        const look =
          kind === "heat" ? `heat${Math.round(((HEATS - 1) * (need - 1)) / (most - 1))}` : kind;
        outlines[look] =
          `${outlines[look] ?? ""}M${col * ROOM} ${row * ROOM}h${ROOM}v${ROOM}h-${ROOM}z`;
        const digits = label && `${label} `;
        text += digits;
        for (let digit = 0; digit < digits.length; digit++)
          places += `${col * ROOM + 0.5 + DIGIT * digit} `;
      });
      const labels = this.#labels.children[row];
      if (labels.getAttribute("x") !== places) labels.setAttribute("x", places);
      if (labels.textContent !== text) labels.textContent = text;
    });
    this.#floors.replaceChildren(
      ...Object.entries(outlines).map(([look, d]) => shape("path", { "data-look": look, d })),
    );
    this.#route.replaceChildren(...line(verdict?.route ?? []));
    const frames = findings.flatMap(({ kind, rooms }) =>
      rooms.map((room) =>
        shape("rect", {
          class: `frame ${kind}`,
          transform: at(room),
          width: ROOM,
          height: ROOM,
          rx: 1,
        }),
      ),
    );
    const numbers = stops.map((room, order) =>
      shape(
        "g",
        { class: "stop", transform: at(room) },
        shape("circle", { cx: 8.2, cy: 1.8, r: 1.7 }),
        shape("text", { x: 8.2, y: 2.6 }, `${order + 1}`),
      ),
    );
    this.#marks.replaceChildren(...frames, ...numbers);
  }

  /** @param {Room} room */
  showCursor(room) {
    this.#cursor.setAttribute("transform", at(room));
  }

  /** Where a pointer is, in rooms and parts of rooms. @type {(event: PointerEvent) => Room} */
  under({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    return { row: y / ROOM, col: x / ROOM };
  }

  /** @type {(rows: number, cols: number) => void} */
  #clear(rows, cols) {
    const [width, height] = [cols * ROOM, rows * ROOM];
    this.#level = resized([], rows, cols);
    this.#pictures.replaceChildren();
    this.#labels.replaceChildren(
      ...this.#level.map((_, row) => shape("text", { y: row * ROOM + 2.4 })),
    );
    const lines = [
      this.#level.map((_, row) => `M0 ${row * ROOM}h${width}`),
      this.#level[0].map((_, col) => `M${col * ROOM} 0v${height}`),
    ];
    this.#grid.setAttribute("d", lines.flat().join(""));
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.style.setProperty("--aspect", `${cols / rows}`);
    this.showVerdict(undefined, [], []);
  }
}

/** An arrow lies past the middle of each step, so that a way there and back shows both. @param {Room[]} route */
function line(route) {
  const points = route.map(({ row, col }) => [(col + 0.5) * ROOM, (row + 0.5) * ROOM]);
  const arrows = points.slice(1).map(([x, y], step) => {
    const [right, down] = [Math.sign(x - points[step][0]), Math.sign(y - points[step][1])];
    const wing = (/** @type {number} */ side) =>
      `${x - 4.6 * right + side * down} ${y - 4.6 * down + side * right}`;
    return `M${wing(1.3)}L${x - 2.8 * right} ${y - 2.8 * down}L${wing(-1.3)}z`;
  });
  return [shape("polyline", { points: points.join(" ") }), shape("path", { d: arrows.join("") })];
}
