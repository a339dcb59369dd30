// The WebAssembly module, and the part of its memory that holds a call's arguments and output.
import { BASE64 } from "./wasm.js";

/**
 * @typedef {"solve" | "route" | "hp_map" | "solve_batch" | "audit"} Solver
 * @typedef {{ memory: WebAssembly.Memory }
 *   & Record<`dungeon_${Solver}`, (...values: number[]) => bigint>
 *   & Record<"dungeon_version" | "dungeon_simd", () => number>} Exports
 */

const PAGE = 65536;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Exports} */
let library;
/** It is true during a call, and stays so if a trap or a timeout cuts that short and leaves its stack and heap in use. */
let needsInstance = true;
let scratch = 0;
let scratchPages = 0;

function started() {
  if (needsInstance) {
    if (!compiled) {
      const text = atob(BASE64);
      compiled = new WebAssembly.Module(
        new Uint8Array(text.length).map((_, i) => text.charCodeAt(i)),
      );
    }
    library = /** @type {Exports} */ (new WebAssembly.Instance(compiled).exports);
    scratchPages = 0;
    needsInstance = false;
  }
  return library;
}

/** A call can grow the memory, which ends every earlier view of it. */
export function buffer() {
  return started().memory.buffer;
}

/**
 * The address of at least this many bytes, which every call uses again. The library allocates only in pages that
 * it has grown itself. Memory cannot shrink, so doubling keeps what is left behind below what is in use.
 * @param {number} bytes
 */
export function reserve(bytes) {
  const { memory } = started();
  if (bytes > scratchPages * PAGE) {
    const pages = Math.max(Math.ceil(bytes / PAGE), 2 * scratchPages);
    scratch = memory.grow(pages) * PAGE;
    scratchPages = pages;
  }
  return scratch;
}

/** @type {(solver: Solver, values: number[]) => bigint} */
export function run(solver, values) {
  needsInstance = true;
  const result = library[`dungeon_${solver}`](...values);
  needsInstance = false;
  return result;
}

/** The library's texts are ASCII. @param {"version" | "simd"} name */
export function text(name) {
  const bytes = new Uint8Array(buffer(), library[`dungeon_${name}`]());
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}
