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
  // The second half of a double click would answer the next question.
  made.addEventListener("click", (event) => event.detail <= 1 && onPress());
  return made;
}

/** Hands numbers to the style sheets, as custom properties. */
export function measured(made, numbers) {
  for (const [name, number] of Object.entries(numbers)) made.style.setProperty(`--${name}`, number);
  return made;
}

/** For screen readers only. */
export const unseen = (text) => element("span", "unseen", text);

/** For eyes only. */
export function ornament(classes, ...children) {
  const made = element("span", classes, ...children);
  made.setAttribute("aria-hidden", "true");
  return made;
}
