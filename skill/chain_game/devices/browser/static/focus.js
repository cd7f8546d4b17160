// Keeps the keyboard's place when the control that had it is redrawn or hidden.

import { byId } from "./dom.js";

let isByKeyboard = false;
document.addEventListener("keydown", () => (isByKeyboard = true));
document.addEventListener("pointerdown", () => (isByKeyboard = false));

const isInView = (control) => control.getClientRects().length > 0;

export function keepingFocus(draw) {
  const held = document.activeElement;
  draw();
  if (held !== document.body && !isInView(held)) heirOf(held).focus({ preventScroll: true });
}

/** Never another suggestion, where Enter might pass. On a touch, no keyboard must spring up. */
function heirOf(held) {
  if (!byId("own-words").hidden) return byId("own-words");
  const label = held.getAttribute("aria-label");
  const controls = [...byId("board").querySelectorAll("[aria-label]:enabled")];
  const twin = controls.find((control) => control.getAttribute("aria-label") === label);
  const isSettingUp = byId("board").querySelector("form");
  return twin ?? byId(isByKeyboard && !isSettingUp ? "words" : "board");
}
