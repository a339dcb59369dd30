// The WebAssembly module, and the part of its memory that holds a call's arguments and output.
import { BASE64 } from "./wasm.js";

/**
 * @typedef {(...values: number[]) => bigint} Solver
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {Solver} dungeon_solve
 * @property {Solver} dungeon_route
 * @property {Solver} dungeon_hp_map
 * @property {Solver} dungeon_solve_batch
 * @property {Solver} dungeon_audit
 * @property {(code: bigint) => number} dungeon_strerror
 * @property {() => number} dungeon_version
 * @property {() => number} dungeon_simd
 */

const PAGE = 65536;

function instantiate() {
  const text = atob(BASE64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return /** @type {Exports} */ (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
}

export const library = instantiate();

let scratch = 0;
let scratchPages = 0;

/**
 * The address of at least this many bytes, which every call uses again. The library allocates only in pages that
 * it has grown itself. Memory cannot shrink, so doubling keeps what is left behind below what is in use.
 * @param {number} bytes
 */
export function reserve(bytes) {
  if (bytes > scratchPages * PAGE) {
    const pages = Math.max(Math.ceil(bytes / PAGE), 2 * scratchPages);
    scratch = library.memory.grow(pages) * PAGE;
    scratchPages = pages;
  }
  return scratch;
}

/** A call can grow the memory, which ends every earlier view of it. */
export function view() {
  return new DataView(library.memory.buffer);
}

/** @param {number} address */
export function text(address) {
  const bytes = new Uint8Array(library.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
