// The picture of each brush, as SVG in which a room is 10 wide.

export const ROOM = 10;
const COLOURS = ["#c98a00", "#1e8a4c", "#7a3fd1"];
const INK = "#2f3340";

/** The outline and the colour of each brush's picture. Keys and doors take their own colour. @type {Record<string, string[]>} */
const PICTURES = {
  _: ["M1 1h8v8H1z", "white"],
  w: ["M0 0h10v10H0z", INK],
  t: ["M1.2 8.6 2 4.2 3.4 5.6 5 2 6.6 5.6 8 4.2 8.8 8.6z", "#5d6374"],
  p: ["M4 1.6h2v2l2.2 3.6q.5 1.6-1 1.6H2.8q-1.5 0-1-1.6L4 3.6z", "#0f8a7a"],
  m: ["M2 8.7V5L1.8 2.2 3.8 3.2h2.4l2-1L8 5v3.7z", "#8f1d2c"],
  k: [
    "M1.2 5.5a1.9 1.9 0 0 1 3.7-.5H9v2.4H8V6H7.3v1H6.4V6H4.9a1.9 1.9 0 0 1-3.7-.5zm1.2 0a.7.7 0 1 0 0-.01z",
  ],
  d: ["M2 9.2V4.4a3 3 0 0 1 6 0v4.8zm2.5-2h1l-.2-1.4a.7.7 0 1 0-.6 0z"],
  l: ["M2 3l3 2 3-2v1.4l-3 2-3-2zm0 2.6 3 2 3-2V7L5 9 2 7z", INK],
  s: ["M3.6 3a1.4 1.4 0 1 1 0 .01zM2.6 9l.8-4.2h3.2L7.4 9z", "#1f5fd1"],
  e: ["M3 9V1.6l5.4 2L3.9 5.6V9z", "#1e8a4c"],
};

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} room */
export function picture([letter, digit = ""]) {
  const [d = "", fill = COLOURS[Number(digit)]] = PICTURES[letter] ?? [];
  const transform = `rotate(${letter === "l" ? 90 * Number(digit) : 0} 5 5)`;
  const outline = shape("path", { d, fill, transform, "fill-rule": "evenodd" });
  return "tpm".includes(letter)
    ? [outline, shape("text", { class: "strength", x: 5, y: 8 }, digit)]
    : [outline];
}
