import { unlessSlip } from "./slips.js";

export const byId = (id) => document.getElementById(id);

/** Strings among the children become text, never markup. Null and false are left out. */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  const names = [classes].flat().filter(Boolean);
  if (names.length) made.className = names.join(" ");
  made.append(...children.flat().filter((child) => child != null && child !== false));
  return made;
}

export function button(classes, onPress, ...children) {
  const made = element("button", classes, ...children);
  made.type = "button";
  made.addEventListener("click", unlessSlip(onPress));
  return made;
}

/** A button that is on or off. `onSwitch` is given what it should become. */
export function toggle(label, isOn, onSwitch) {
  const made = button("switch", () => onSwitch(!isOn), label);
  made.setAttribute("aria-pressed", isOn);
  return labelled(label, made);
}

/** `options` gives the words for each value. */
export function menu(label, options, value, onChoose) {
  const choices = Object.entries(options).map(([it, words]) => new Option(words, it));
  const made = labelled(label, element("select", "", choices));
  made.value = value;
  made.addEventListener("change", () => onChoose(made.value));
  return made;
}

/** Names it for screen readers. The name also finds it again after a redraw: see focus.js. */
export function labelled(label, made) {
  made.setAttribute("aria-label", label);
  return made;
}

/** Hands numbers to the style sheets, as custom properties. */
export function measured(made, numbers) {
  for (const [name, number] of Object.entries(numbers)) made.style.setProperty(`--${name}`, number);
  return made;
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** For screen readers only. */
export const unseen = (text) => element("span", "unseen", text);

/** For eyes only. */
export function ornament(classes, ...children) {
  const made = element("span", classes, ...children);
  made.setAttribute("aria-hidden", "true");
  return made;
}
