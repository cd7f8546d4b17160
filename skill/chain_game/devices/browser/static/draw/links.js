// A hanging chain: wide links that hold words, and the small rings that join them.

import { element, measured, ornament } from "../dom.js";

export const chain = (classes, links) =>
  measured(element("ol", ["chain", classes].flat(), links), { links: links.length });

export function link(classes, ...children) {
  const plate = element("div", "plate", ...children);
  const made = element("li", ["link", classes].flat(), ornament("ring"), plate);
  return measured(made, { letters: plate.textContent.length });
}

/** A combination, with the word that it carried over picked out. */
export function words(combination, carried) {
  const marked = combination
    .split(" ")
    .flatMap((word) => [" ", word === carried ? element("mark", "", word) : word]);
  return element("span", "words", marked.slice(1));
}
