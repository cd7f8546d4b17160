// Setting up a game for several: the seats, the teams, and the way to play.

import { button, element, labelled, toggle } from "../dom.js";
import { helpingHand } from "./house_rules.js";
import { ALEXA, isSameName, lineup, MOST_SEATS, MOST_TEAMS } from "./lineup.js";
import { nameForm, nameIn, person, renamable, screen } from "./parts.js";

const MOST_OFFERED = 5;

export function inCompany(table, page) {
  const { game, say, redraw } = page;
  const editing =
    (edit) =>
    (...details) => {
      edit(...details);
      redraw(table);
    };
  const isOn = (way) => way in game.ways && lineup.ways.has(way);
  const seats = lineup.seats.map((seat) => row(seat, table, page, editing, isOn("teams")));
  const ways = Object.entries(game.ways).map(([way, label]) => {
    const onSwitch = editing((wanted) => lineup.setWay(way, wanted));
    return labelled(label, toggle(isOn(way), onSwitch, label));
  });
  // She would add the whole line-up to those already named aloud.
  const preface = table.asking === "more_players" ? "change the players" : undefined;
  const sentence = () => `${game.request(isOn)} with ${lineup.spoken(isOn("teams"))}`;
  const add = editing((name) => lineup.add(name));
  const newcomer = nameForm("Add a player", "Add", add);
  const onStart = () => {
    // The last name is often typed and never added.
    if (nameIn(newcomer)) lineup.add(nameIn(newcomer));
    say(sentence(), preface);
  };
  const start = button("main", onStart, "Start");
  start.disabled = lineup.seats.every(({ name }) => isSameName(name, ALEXA));
  const parts = [
    element("div", "options", ways),
    seats.length > 0 && labelled("Seats, in the order you sit", element("ol", "people", seats)),
    ...(seats.length < MOST_SEATS ? [newcomer, regulars(table.lobby, add)] : []),
  ];
  return screen(table, page, parts, start);
}

function row({ name, team }, table, page, editing, inTeams) {
  const onRemove = editing(() => lineup.remove(name));
  const remove = labelled(`Remove ${name}`, button("remove", onRemove, "×"));
  if (isSameName(name, ALEXA)) return person(element("b", "host", ALEXA), remove);
  return person(
    renamable(name, table, page),
    inTeams && teamChoice(name, team),
    helpingHand(name, table.lobby, page.say),
    remove,
  );
}

function teamChoice(name, team) {
  const teams = Array.from({ length: MOST_TEAMS }, (_, it) => new Option(`Team ${it + 1}`, it + 1));
  const choice = labelled(`Team of ${name}`, element("select", "", teams));
  choice.value = team;
  choice.addEventListener("change", () => lineup.change(name, { team: Number(choice.value) }));
  return choice;
}

function regulars({ people }, add) {
  const known = [...people.filter((it) => !lineup.has(it)).slice(0, MOST_OFFERED), ALEXA]
    .filter((name) => !lineup.has(name))
    .map((name) =>
      labelled(
        `Add ${name}`,
        button(["small", "add"], () => add(name), name),
      ),
    );
  return element("div", "options", known);
}
