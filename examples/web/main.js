// Joins the brushes, the board and the address. Text only ever enters the page as textContent.
import { draw, picture, ROOM, shape } from "./draw.js";
import { judge } from "./judge.js";
import { BRUSHES, FIRST_LEVEL, fromAddress, paint, toAddress } from "./level.js";

const find = (/** @type {string} */ id) => /** @type {Element} */ (document.getElementById(id));
const board = /** @type {SVGSVGElement} */ (find("board"));
const tools = /** @type {HTMLFormElement} */ (find("tools"));

let level = fromAddress(FIRST_LEVEL);
/** Where the stroke that is under way has got to. @type {DOMPoint | undefined} */
let stroke;

function show() {
  const verdict = judge(level);
  draw(board, level, verdict);
  find("health").textContent = verdict.headline;
  find("findings").replaceChildren(
    ...verdict.findings.map(({ kind, text }) =>
      Object.assign(document.createElement("li"), { className: kind, textContent: text }),
    ),
  );
}

function load() {
  const address = location.hash.slice(1);
  try {
    level = fromAddress(address || FIRST_LEVEL);
    find("problem").textContent = "";
  } catch (error) {
    level = fromAddress(FIRST_LEVEL);
    find("problem").textContent =
      `The address holds no level: ${/** @type {Error} */ (error).message}. This is the first level instead.`;
  }
  show();
}

/** The room that this brush paints with today's settings. @param {string} letter */
function roomOf(letter) {
  const { setting } = BRUSHES[letter];
  return letter + (setting ? new FormData(tools).get(setting) : "");
}

function showBrushes() {
  for (const input of tools.querySelectorAll("#brushes input")) {
    input.nextElementSibling?.replaceChildren(
      ...picture(roomOf(/** @type {HTMLInputElement} */ (input).value)),
    );
  }
}

/** A quick stroke skips rooms between two events, so it paints the whole line. @param {PointerEvent} event */
function strokeTo(event) {
  const to = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    board.getScreenCTM()?.inverse(),
  );
  const [from, before] = [stroke ?? to, toAddress(level)];
  const room = roomOf(String(new FormData(tools).get("brush")));
  const steps = 1 + Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  for (let step = 1; step <= steps; step++) {
    const along = (/** @type {"x" | "y"} */ axis) =>
      Math.floor((from[axis] + ((to[axis] - from[axis]) * step) / steps) / ROOM);
    paint(level, { row: along("y"), col: along("x") }, room);
  }
  stroke = to;
  if (toAddress(level) !== before) show();
}

for (const [value, { name }] of Object.entries(BRUSHES)) {
  const label = document.createElement("label");
  const input = Object.assign(document.createElement("input"), {
    type: "radio",
    name: "brush",
    value,
    checked: value === "w",
  });
  label.append(
    input,
    shape("svg", { viewBox: `0 0 ${ROOM} ${ROOM}`, "aria-hidden": "true" }),
    name,
  );
  find("brushes").append(label);
}
tools.addEventListener("input", showBrushes);

board.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  board.setPointerCapture(event.pointerId);
  strokeTo(event);
});
board.addEventListener("pointermove", (event) => stroke && event.isPrimary && strokeTo(event));
// Each stroke is an entry in the history, so the back button undoes it.
board.addEventListener("lostpointercapture", (event) => {
  if (!event.isPrimary) return;
  stroke = undefined;
  find("problem").textContent = "";
  const address = `#${toAddress(level)}`;
  if (address !== location.hash) history.pushState(null, "", address);
});
addEventListener("hashchange", load);

showBrushes();
load();
