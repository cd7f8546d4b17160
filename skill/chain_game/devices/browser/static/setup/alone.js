// Setting up a game for one: whose it is.

import { button, element, labelled } from "../dom.js";
import { helpingHand } from "./house_rules.js";
import { nameForm, person, renamable, screen } from "./parts.js";

export function alone(table, page) {
  const { lobby } = table;
  const { game, say } = page;
  const play = (name) => say(`${game.request()} as ${name}`);
  const row = (name) => {
    const results = button("small", () => say(`how is ${name} doing`), "Results");
    const start = button(["small", "main"], () => play(name), "Play");
    return person(
      renamable(name, table, page),
      helpingHand(name, lobby, say),
      labelled(`Results of ${name}`, results),
      labelled(`Play as ${name}`, start),
    );
  };
  const people = [...new Set([lobby.solo_player, ...lobby.people].filter(Boolean))];
  return screen(table, page, [
    people.length > 0 && labelled("Players", element("ul", "people", people.map(row))),
    nameForm(people.length ? "Someone else" : "Your name", "Play", play),
  ]);
}
