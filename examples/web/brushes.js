// The brushes and their settings.
import { BRUSHES } from "./level.js";
import { picture, ROOM, shape } from "./pictures.js";

/**
 * Fills the form, and returns a function that gives the room that he paints with it.
 * @type {(form: HTMLFormElement, list: Element) => () => string}
 */
export function offerBrushes(form, list) {
  const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));
  const roomOf = (/** @type {string} */ letter) =>
    letter + (BRUSHES[letter].setting ? chosen(BRUSHES[letter].setting) : "");
  const icons = Object.entries(BRUSHES).map(([value, { name, does }]) => {
    const label = Object.assign(document.createElement("label"), { title: does });
    const input = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "brush",
      value,
      defaultChecked: value === "w",
    });
    const icon = shape("svg", { viewBox: `0 0 ${ROOM} ${ROOM}`, "aria-hidden": "true" });
    label.append(input, icon, name);
    list.append(label);
    return { icon, value };
  });
  const show = () =>
    icons.forEach(({ icon, value }) => icon.replaceChildren(...picture(roomOf(value))));
  form.addEventListener("input", show);
  // The browser restores a form without an input event, and only once the page is shown.
  addEventListener("pageshow", () => setTimeout(show));
  show();
  return () => roomOf(chosen("brush"));
}
