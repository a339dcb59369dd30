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
