// Setting up a game for several: the seats, the teams, and the way to play.

import { button, element, labelled, menu, toggle } from "../dom.js";
import { extraLinks, helpingHand, houseRules } from "./house_rules.js";
import {
  ALEXA,
  NEWCOMER,
  focusOn,
  nameForm,
  person,
  renamable,
  saveNewcomer,
  saveRenames,
  screen,
  typed,
} from "./parts.js";

const MOST_OFFERED = 5;
const TEAMS = { 1: "Team 1", 2: "Team 2", 3: "Team 3" };

const seatsIn = ({ members }) => members.filter((it) => it.seat).sort((a, b) => a.seat - b.seat);
const idsOf = (members) => members.map(({ id }) => id);

/** There are two at least, so that she has somewhere to put those who are on neither. */
function sidesOf(seats) {
  const length = Math.max(2, ...seats.map(({ team = 0 }) => team));
  return Array.from({ length }, (_, place) => idsOf(seats.filter((it) => it.team === place + 1)));
}

export function inCompany(table, page) {
  const { lobby } = table;
  const { game, touch } = page;
  const seats = seatsIn(lobby);
  const hasTeams = seats.some(({ team }) => team);
  const arrange = (next, { names = [], inTeams = hasTeams } = {}) =>
    touch({
      command: "arrange",
      who: { ids: idsOf(next), names },
      sides: inTeams ? sidesOf(next) : [],
    });
  const add = () =>
    saveNewcomer(page, async (name) => {
      const after = await arrange(seats, { names: [name] });
      return after && seatsIn(after.lobby).length > seats.length;
    });
  const asked = (command, changes) => {
    const lineup = { short: lobby.short, together: lobby.together, ...changes };
    return { command, game: lobby.game, lineup };
  };
  const start = async () => {
    if (seats.every(({ id }) => id === ALEXA) && !typed(NEWCOMER)) return focusOn(NEWCOMER);
    // The last name is often typed and never added.
    if ((await saveRenames(seats, page)) && (await add()))
      touch(asked("play", { same: true }), "Start");
  };

  const ways = Object.entries(game.ways).map(([way, label]) =>
    toggle(label, lobby[way], (wanted) => touch(asked("choose", { [way]: wanted }))),
  );
  const teams = toggle("Teams", hasTeams, (inTeams) => arrange(seats, { inTeams }));
  const rows = seats.map((member) => row(member, seats, arrange, page));
  const absent = lobby.members.filter((it) => !it.seat);
  const regulars = absent
    .filter(({ id }, place) => place < MOST_OFFERED || id === ALEXA)
    .map((it) =>
      labelled(
        `Add ${it.name}`,
        button(["small", "add"], () => arrange([...seats, it]), it.name),
      ),
    );
  const parts = [
    element("div", "options", ways, game.hasTeams && seats.length > 1 && teams),
    rows.length > 0 && labelled("Seats, in the order you sit", element("ol", "people", rows)),
    nameForm(NEWCOMER, "Add a player", "Add", add),
    element("div", "options", regulars),
  ];
  return screen(table, page, parts, houseRules(lobby, page), button("main", start, "Start"));
}

function row(member, seats, arrange, page) {
  const { id, name, team } = member;
  const others = seats.filter((it) => it !== member);
  const seatedAt = (place, it) => arrange([...others.slice(0, place), it, ...others.slice(place)]);
  const place = seats.indexOf(member);
  const up = labelled(
    `Move ${name} up`,
    button("icon", () => seatedAt(place - 1, member), "↑"),
  );
  up.disabled = place === 0;
  const remove = labelled(
    `Remove ${name}`,
    button(["icon", "remove"], () => arrange(others), "×"),
  );
  if (id === ALEXA) return person([up, element("b", "host", name)], remove);
  const onTeam = (chosen) => seatedAt(place, { ...member, team: Number(chosen) });
  return person(
    [up, renamable(member, page)],
    page.game.hasTeams && team && menu(`Team of ${name}`, TEAMS, team, onTeam),
    ...(page.game.rules.includes("links") ? extraLinks(member, page.touch) : []),
    helpingHand(member, page.touch),
    remove,
  );
}
