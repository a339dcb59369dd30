// Asks the library about a level. It runs as a worker, so that no answer holds up a stroke.
import { WALL } from "./level.js";

/**
 * @import * as Dungeon from "dungeon"
 * @import { Level } from "./level.js"
 * @typedef {{ library: string, level: Level, workLimit?: number }} Question
 * @typedef {object} Verdict Whatever is too hard even for an estimate is undefined.
 * @property {Dungeon.Step[] | undefined} route
 * @property {Float64Array[] | undefined} needs
 * @property {Dungeon.Audit | undefined} audit
 * @property {{ health: boolean, route: boolean, needs: boolean, audit: boolean }} isExact
 */

/** @type {(dungeon: typeof Dungeon, level: Level) => number[][]} */
function cellsOf(dungeon, level) {
  const ways = [dungeon.DOWN, dungeon.LEFT, dungeon.UP, dungeon.RIGHT];
  /** @type {Record<string, (digit: number) => number>} */
  const cells = {
    w: () => WALL,
    _: () => 0,
    t: (damage) => -damage,
    p: (healing) => healing,
    m: dungeon.monster,
    k: dungeon.key,
    d: dungeon.door,
    l: (way) => dungeon.oneWay(ways[way], ways[way]),
    s: () => dungeon.ENTRANCE,
    e: () => dungeon.EXIT,
  };
  return level.map((row) => row.map(([letter, digit]) => cells[letter](Number(digit))));
}

/** @type {(dungeon: typeof Dungeon, question: Question) => Verdict} */
function judge(dungeon, { level, workLimit }) {
  const cells = cellsOf(dungeon, level);
  /** @type {<T>(job: (cells: number[][], options: Dungeon.Options) => T, more?: Dungeon.Options) => T | undefined} */
  const ask = (job, more) => {
    try {
      return job(cells, { movement: "four_way", wall: WALL, workLimit, ...more });
    } catch (error) {
      if (error instanceof dungeon.TooHardError) return undefined;
      throw error;
    }
  };
  const [health, needs, audit] = [ask(dungeon.solve), ask(dungeon.hpMap), ask(dungeon.audit)];
  const route = health === undefined ? undefined : ask(dungeon.route, { shortest: true });
  return {
    route: route ?? ask(dungeon.route, { shortest: true, estimate: true }),
    needs: needs ?? ask(dungeon.hpMap, { estimate: true }),
    audit,
    isExact: { health: health !== undefined, route: !!route, needs: !!needs, audit: !!audit },
  };
}

// An import map does not reach into a worker, so the question says where the library is.
addEventListener("message", async (/** @type {MessageEvent<Question>} */ { data }) => {
  try {
    postMessage(judge(await import(data.library), data));
  } catch (error) {
    postMessage(String(error));
  }
});
