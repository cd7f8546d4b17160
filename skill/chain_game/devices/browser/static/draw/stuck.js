// The words that the players got stuck on, for a parent or a teacher.

import { button, element, labelled } from "../dom.js";

export function stuck(table, { redraw }) {
  const rows = table.stuck.map(({ combination, players, times }) =>
    element(
      "li",
      "",
      element("b", "", combination),
      " ",
      element("span", "", players.join(", ")),
      " ",
      element("span", "times", times === 1 ? "once" : `${times} times`),
    ),
  );
  const report = rows.length
    ? labelled("Commonest first", element("ol", "", rows))
    : element("p", "note", "Nobody has been stuck yet.");
  const actions = element("div", "actions", button("", redraw, "Back"));
  return {
    caption: "",
    headline: "Where we got stuck",
    parts: [element("div", "stuck", report, actions)],
    buttons: {},
  };
}
