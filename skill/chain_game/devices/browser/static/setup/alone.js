// Setting up a game for one: whose it is.

import { button, element, labelled } from "../dom.js";
import { helpingHand, houseRules } from "./house_rules.js";
import {
  ALEXA,
  NEWCOMER,
  nameForm,
  person,
  renamable,
  saveNewcomer,
  saveRenames,
  screen,
} from "./parts.js";

export function alone(table, page) {
  const { lobby } = table;
  const { touch } = page;
  const people = lobby.members.filter(({ id }) => id !== ALEXA);
  const play = async (who) =>
    (await saveRenames(people, page)) &&
    (await touch({ command: "play", game: lobby.game, who }))?.game;
  const row = (member) => {
    const who = { ids: [member.id] };
    const results = button("small", () => touch({ command: "results", who }), "Results");
    return person(
      renamable(member, page),
      helpingHand(member, touch),
      labelled(`Results of ${member.name}`, results),
      labelled(
        `Play as ${member.name}`,
        button(["small", "main"], () => play(who), "Play"),
      ),
    );
  };
  const playAsNew = () => saveNewcomer(page, (name) => play({ names: [name] }));
  const parts = [
    people.length > 0 && labelled("Players", element("ul", "people", people.map(row))),
    nameForm(NEWCOMER, people.length ? "Someone else" : "Your name", "Play", playAsNew),
  ];
  return screen(table, page, parts, houseRules(lobby, page));
}
