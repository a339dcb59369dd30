// Checks of single values. A typed array would silently round or wrap a bad one.

export const LEAST = -(2 ** 31);
export const MOST = 2 ** 31 - 1;

/** @type {(value: unknown) => value is ArrayLike<unknown>} */
export function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @param {unknown} value */
export function shown(value) {
  if (isList(value)) return "an array";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** @type {(value: unknown, name: string, least: number, most: number) => number} */
export function whole(value, name, least, most) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name}: ${shown(value)} is not a whole number from ${least} to ${most}`);
  }
  return value;
}

/** @type {(value: unknown, name: string) => { row: number, col: number }} */
export function aRoom(value, name) {
  const { row, col } =
    isList(value) && value.length === 2 ? { row: value[0], col: value[1] } : Object(value);
  if (row === undefined || col === undefined) {
    throw new TypeError(
      `${name}: pass { row, col } or [row, col]. For x and y, that is { row: y, col: x }`,
    );
  }
  return { row: whole(row, `${name}.row`, 0, MOST), col: whole(col, `${name}.col`, 0, MOST) };
}
