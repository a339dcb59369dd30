// Joins the parts of the page. Text only ever enters it as textContent.
import { FIRST_LEVEL, fromAddress, toAddress } from "./address.js";
import { Board } from "./board.js";
import { offerBrushes } from "./brushes.js";
import { PROGRAMS } from "./code.js";
import { History } from "./history.js";
import { Judge } from "./judge.js";
import { BRUSHES, lacks, nameOf, placeOf, resized } from "./level.js";
import { listen } from "./strokes.js";
import { findings, headline, needOf, routeInWords, stops } from "./words.js";

/**
 * @import { Level } from "./level.js"
 * @import { Verdict } from "./worker.js"
 */

const find = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
/** A screen reader repeats whatever is written again. @type {(id: string, text: string) => void} */
const say = (id, text) => void (find(id).textContent !== text && (find(id).textContent = text));
/** @type {(id: string, items: { text: string, kind?: string }[]) => void} */
function list(id, items) {
  if (find(id).textContent === items.map(({ text }) => text).join("")) return;
  const item = (/** @type {typeof items[0]} */ { text, kind = "" }) =>
    Object.assign(document.createElement("li"), { className: kind, textContent: text });
  find(id).replaceChildren(...items.map(item));
}

const [board, steps] = [new Board(find("board")), new History(levelInAddress())];
const judge = new Judge(showVerdict, (cause) => {
  say("health", "No answer");
  say(
    "problem",
    `The library did not load, or failed: ${cause}. Your level is safe in the address.`,
  );
});
let [shown, cursor] = [steps.level, { row: 0, col: 0 }];
/** @type {Verdict | undefined} */
let verdict;
/** The level before a run of changes of size, so that shrinking and growing again loses nothing. @type {Level | undefined} */
let uncropped;

function levelInAddress() {
  try {
    say("problem", "");
    return location.hash ? fromAddress(location.hash.slice(1)) : FIRST_LEVEL;
  } catch (error) {
    say(
      "problem",
      `The address holds no level: ${/** @type {Error} */ (error).message}. This is the first level instead.`,
    );
    return FIRST_LEVEL;
  }
}

/** @type {(level: Level, isFinal: boolean) => void} */
function show(level, isFinal) {
  board.show((shown = level));
  find("answer").ariaBusy = "true";
  judge.ask(level, isFinal);
  if (!isFinal) return;
  [find("rows").value, find("cols").value] = [level.length, level[0].length];
  [find("undo").disabled, find("redo").disabled] = [!steps.peek(-1), !steps.peek(1)];
  showCode();
}

/** @type {(level: Level, latest: Verdict | undefined, isWorking: boolean) => void} */
function showVerdict(level, latest, isWorking) {
  if (!board.fits(level)) return;
  verdict = latest;
  const [found, things] = [findings(level, verdict), stops(level, verdict)];
  board.showVerdict(verdict, found, things);
  say("health", headline(level, verdict));
  say("working", isWorking ? "Still working…" : "");
  say("route", routeInWords(verdict));
  list("findings", found);
  list("stops", things);
  find("answer").ariaBusy = String(isWorking);
  showCursor();
}

function showCursor() {
  const room = shown[cursor.row]?.[cursor.col];
  board.showCursor(cursor);
  say(
    "room",
    room
      ? `The ${nameOf(room)} in ${placeOf(cursor)}. ${room === "w" ? "" : needOf(cursor, verdict).text}`
      : "",
  );
}

function showCode() {
  const missing = lacks(steps.level);
  if (find("program").open)
    find("code").value = missing
      ? `Paint ${missing} first.`
      : PROGRAMS[find("language").value](steps.level);
  find("copy").disabled = Boolean(missing);
  say("copied", "");
}

/** Browsers ignore or refuse many changes of address in a short time, so this may have to try again. @param {boolean} isStep */
function keepInAddress(isStep) {
  const address = `#${toAddress(steps.level)}`;
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", address);
  } finally {
    if (location.hash !== address) setTimeout(keepInAddress, 1000, false);
  }
}

/** @param {Level} level */
function commit(level) {
  const isNew = steps.add(level);
  uncropped = undefined;
  show(steps.level, true);
  if (isNew && find("health").textContent !== "No answer") say("problem", "");
  // Each step is an entry in the browser's history too, so the back button undoes it.
  if (isNew) keepInAddress(true);
}

/** @param {number} count */
function go(count) {
  if (!steps.peek(count)) return;
  steps.go(count);
  uncropped = undefined;
  show(steps.level, true);
  keepInAddress(false);
}

function resize() {
  const whole = uncropped ?? steps.level;
  if (!find("rows").reportValidity() || !find("cols").reportValidity()) return;
  commit(resized(whole, find("rows").valueAsNumber, find("cols").valueAsNumber));
  uncropped = whole;
}

async function copy() {
  find("code").select();
  try {
    await navigator.clipboard.writeText(find("code").value);
    say("copied", "Copied.");
  } catch {
    say(
      "copied",
      "The browser did not allow that. The text is selected, so you can copy it yourself.",
    );
  }
}

listen(board, {
  level: () => steps.level,
  brush: offerBrushes(find("tools"), find("brushes")),
  preview: (level) => show(level, false),
  commit,
  pointAt: (room) => ((cursor = room), showCursor()),
});
find("rows").onchange = find("cols").onchange = resize;
find("clear").onclick = () => commit(resized([], steps.level.length, steps.level[0].length));
find("undo").onclick = () => go(-1);
find("redo").onclick = () => go(1);
find("program").ontoggle = find("language").onchange = showCode;
find("copy").onclick = copy;
addEventListener("keydown", (event) => {
  const count = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  if (!count || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  go(count);
});
addEventListener("hashchange", () => {
  steps.visit(levelInAddress());
  uncropped = undefined;
  show(steps.level, true);
});

list(
  "rules",
  [..."stmpkdle"].map((letter) => ({ text: BRUSHES[letter].does })),
);
show(steps.level, true);
