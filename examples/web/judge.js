// Keeps two workers busy: a quick one that follows the stroke, and a thorough one for when it has ended.
import { lacks } from "./level.js";

/**
 * @import { Level } from "./level.js"
 * @import { Verdict } from "./worker.js"
 */

const QUICK_WORK = 300_000;

export class Judge {
  /** @type {{ level: Level, isFinal: boolean } | undefined} */
  #latest;
  /** The level that the quick worker has in hand. @type {Level | undefined} */
  #asked;
  /** @type {Worker | undefined} */
  #thorough;
  #quick = this.#worker((verdict) => this.#takeQuick(verdict));

  /**
   * @param {(level: Level, verdict: Verdict | undefined, isWorking: boolean) => void} tell
   * @param {(cause: string) => void} fail
   */
  constructor(tell, fail) {
    this.tell = tell;
    this.fail = fail;
  }

  /** @type {(level: Level, isFinal: boolean) => void} */
  ask(level, isFinal) {
    this.#thorough?.terminate();
    this.#latest = lacks(level) ? undefined : { level, isFinal };
    if (!this.#latest) this.tell(level, undefined, false);
    else if (!this.#asked) post(this.#quick, (this.#asked = level), QUICK_WORK);
  }

  /** @param {Verdict} verdict */
  #takeQuick(verdict) {
    const [level, latest] = [this.#asked, this.#latest];
    this.#asked = undefined;
    if (!level || !latest) return;
    const isRough = Object.values(verdict.isExact).includes(false);
    // While a stroke goes on, an answer that is a moment old is better than none.
    if (level === latest.level || !latest.isFinal)
      this.tell(level, verdict, isRough || level !== latest.level);
    if (level !== latest.level) this.ask(latest.level, latest.isFinal);
    else if (isRough && latest.isFinal) {
      this.#thorough = this.#worker(
        (exact) => this.#latest === latest && this.tell(level, exact, false),
      );
      post(this.#thorough, level);
    }
  }

  /** @param {(verdict: Verdict) => void} take */
  #worker(take) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.fail("its worker could not be started");
    worker.onmessage = ({ data }) => (typeof data === "string" ? this.fail(data) : take(data));
    return worker;
  }
}

/** @type {(worker: Worker, level: Level, workLimit?: number) => void} */
function post(worker, level, workLimit) {
  worker.postMessage({ library: import.meta.resolve("dungeon"), level, workLimit });
}
