// The choice of theme, and the way to the household's own words.

import { button, element, menu, toggle } from "../dom.js";

const capital = (words) => words[0].toUpperCase() + words.slice(1);

export function themes({ themes: titles, theme, featured }, { touch, openOwnWords }) {
  const choose = (words) => touch(words ? { command: "theme", words } : { command: "no_theme" });
  const ofTheWeek = (isWanted) => choose(isWanted && featured);
  const choices = { "": "None" };
  for (const [key, title] of Object.entries(titles)) choices[key] = capital(title);
  return element(
    "div",
    ["options", "themes"],
    element("label", "", "Theme ", menu("Theme", choices, theme, choose)),
    featured in titles && toggle(`This week: ${titles[featured]}`, theme === featured, ofTheWeek),
    button("small", openOwnWords, "Our own words"),
  );
}
