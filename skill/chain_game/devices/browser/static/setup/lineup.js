// The seats as they are being set out by touch. She hears of them only when the game is started.

export const ALEXA = "Alexa";
export const MOST_SEATS = 10;
export const MOST_TEAMS = 3;

const ASKED_ALOUD = ["together", "short"];

export const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

class Lineup {
  /** The game chosen, if she has not been told of it. */
  kind = null;
  /** Each has a name, and a team from 1. */
  seats = [];
  /** Which of "together", "short" and "teams" are on. */
  ways = new Set();
  renaming = null;
  #isEdited = false;
  #lobby = null;

  /** Takes in what has been asked for aloud, and starts afresh after a game or a goodbye. */
  follow({ lobby, game, asking, forgotten }) {
    if (game || forgotten || !asking || !lobby) return this.#clear();
    const before = this.#lobby;
    this.#lobby = lobby;
    if (lobby.game) this.kind = null;
    if (this.#isEdited) {
      for (const name of lobby.players) if (!before?.players.includes(name)) this.add(name);
    } else {
      this.#seatAsUsual(lobby);
    }
    for (const way of ASKED_ALOUD) {
      if (lobby[way] !== Boolean(before?.[way])) this.ways[lobby[way] ? "add" : "delete"](way);
    }
  }

  has(name) {
    return this.seats.some((seat) => isSameName(seat.name, name));
  }

  add(name) {
    if (this.has(name) || this.seats.length >= MOST_SEATS) return;
    this.#edit([...this.seats, { name, team: 1 + (this.seats.length % 2) }]);
  }

  remove(name) {
    this.#edit(this.seats.filter((seat) => seat.name !== name));
  }

  change(name, changes) {
    this.#edit(this.seats.map((seat) => (seat.name === name ? { ...seat, ...changes } : seat)));
  }

  setWay(way, isOn) {
    this.#isEdited = true;
    if (isOn) this.ways.add(way);
    else this.ways.delete(way);
  }

  /** As she takes it: "Ann, Ben against Cy". Alexa is on nobody's team. */
  spoken(inTeams) {
    const people = this.seats.filter(({ name }) => !isSameName(name, ALEXA));
    const list = (seats) => seats.map(({ name }) => name).join(", ");
    const teams = [...new Set(people.map(({ team }) => team))].sort();
    const sides = inTeams ? teams.map((it) => people.filter(({ team }) => team === it)) : [people];
    const her = this.has(ALEXA) ? ` ${inTeams ? "against" : "and"} ${ALEXA}` : "";
    return sides.map(list).join(" against ") + her;
  }

  #edit(seats) {
    this.seats = seats;
    this.#isEdited = true;
  }

  #seatAsUsual({ players, sides }) {
    const teamOf = (name, place) =>
      sides.findIndex((it) => it.includes(name)) + 1 || 1 + (place % 2);
    this.seats = players.map((name, place) => ({ name, team: teamOf(name, place) }));
    if (sides.some((side) => side.length > 1)) this.ways.add("teams");
  }

  #clear() {
    this.kind = this.renaming = this.#lobby = null;
    this.seats = [];
    this.ways.clear();
    this.#isEdited = false;
  }
}

export const lineup = new Lineup();
