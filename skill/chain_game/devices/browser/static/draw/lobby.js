// Outside a game: her greeting, and the choice of games.

import { button, element, ornament } from "../dom.js";
import { GAMES } from "./games.js";
import { chain, link, words } from "./links.js";

export function choice(table, { touch, scene }) {
  const games = Object.entries(GAMES).map(([kind, game]) =>
    offer(game, () => touch({ command: "choose", game: kind }, game.name)),
  );
  const isOnACard = ({ command, game }) => command === "play" && game;
  const others = Object.entries(table.buttons).filter(([, it]) => !isOnACard(it));
  const today = ["today's chain", { command: "play", game: "solo", wish: "today" }];
  return {
    caption: "",
    parts: [element("div", "choice", greeting(scene), element("div", "games", games))],
    buttons: Object.fromEntries(table.lobby?.days_chain ? [today, ...others] : others),
  };
}

export function poster({ asking }) {
  const picture = Object.values(GAMES)[0].sample("emblem");
  return {
    caption: "",
    headline: asking === null ? "See you next time" : "Word games to play out loud",
    parts: [welcome(picture, "Keep a word. Add a word. Beat the horn.")],
  };
}

/** The names as she heard them, to be agreed to. */
export function readBack({ lobby, heading }) {
  const names = lobby.players.map((name) => link("solved", words(name)));
  return {
    caption: `${names.length} players`,
    headline: heading,
    parts: [chain(["column", "named"], names)],
  };
}

const welcome = (picture, note) =>
  element("div", "welcome", ornament("", picture), element("p", "note", note));

/** What she said unasked, less her question. A screen reader has it from the transcript. */
function greeting({ transcript }) {
  const [latest, earlier] = [...transcript].reverse();
  const news = earlier?.by !== "table" && latest?.text?.match(/^.*[.!](?= )/)?.[0];
  return news ? ornament(["note", "greeting"], news) : null;
}

const offer = ({ name, about, sample }, onPress) =>
  button(
    "game",
    onPress,
    ornament("picture", sample("sample")),
    element("strong", "", name),
    " ",
    element("span", "about", about),
  );
