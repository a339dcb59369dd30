// Shows a level and its verdict. It keeps its elements, and touches only those that change.
import { FLOOR } from "./level.js";
import { picture, ROOM, shape } from "./pictures.js";
import { needOf } from "./words.js";

/**
 * @import { Level, Room } from "./level.js"
 * @import { Finding } from "./words.js"
 * @import { Verdict } from "./worker.js"
 */

/** The style sheet has a colour for each. */
const HEATS = 6;

/** @type {(room: Room) => string} */
const at = ({ row, col }) => `translate(${col * ROOM} ${row * ROOM})`;

export class Board {
  /** @type {{ room: string, floor: SVGElement, picture: SVGElement, label: Text }[][]} */
  #rooms = [];
  #route = shape("g", { class: "route" });
  #marks = shape("g", {});
  #cursor = shape("rect", { class: "cursor", width: ROOM, height: ROOM });

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
  }

  /** @param {Level} level */
  show(level) {
    if (!this.fits(level)) this.#build(level);
    level.forEach((rooms, row) =>
      rooms.forEach((room, col) => {
        const shown = this.#rooms[row][col];
        if (shown.room !== room)
          shown.picture.replaceChildren(...(room === FLOOR ? [] : picture(room)));
        shown.room = room;
      }),
    );
  }

  /** @param {Level} level */
  fits(level) {
    return level.length === this.#rooms.length && level[0].length === this.#rooms[0].length;
  }

  /** @type {(verdict: Verdict | undefined, findings: Finding[], stops: Room[]) => void} */
  showVerdict(verdict, findings, stops) {
    const most = Math.max(
      2,
      ...(verdict?.needs ?? []).flatMap((row) => [...row].filter(Number.isFinite)),
    );
    this.#rooms.forEach((rooms, row) =>
      rooms.forEach((shown, col) => {
        const { need, label, kind } = needOf(
          { row, col },
          shown.room === "w" ? undefined : verdict,
        );
        const look =
          kind === "heat" ? `heat${Math.round(((HEATS - 1) * (need - 1)) / (most - 1))}` : kind;
        if (shown.floor.getAttribute("data-look") !== look)
          shown.floor.setAttribute("data-look", look);
        if (shown.label.data !== label) shown.label.data = label;
      }),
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

  /** @param {Level} level */
  #build(level) {
    const [floors, pictures, labels] = ["floors", "pictures", "labels"].map((name) =>
      shape("g", { class: name }),
    );
    this.#rooms = level.map((rooms, row) =>
      rooms.map((_, col) => {
        const [x, y, label] = [col * ROOM, row * ROOM, new Text()];
        labels.append(shape("text", { class: "need", x: x + 0.5, y: y + 2.4 }, label));
        return {
          room: FLOOR,
          floor: floors.appendChild(shape("rect", { x, y, width: ROOM, height: ROOM })),
          picture: pictures.appendChild(shape("g", { transform: at({ row, col }) })),
          label,
        };
      }),
    );
    this.svg.setAttribute("viewBox", `0 0 ${level[0].length * ROOM} ${level.length * ROOM}`);
    this.svg.style.setProperty("--aspect", `${level[0].length / level.length}`);
    this.svg.replaceChildren(floors, this.#route, pictures, labels, this.#marks, this.#cursor);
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
