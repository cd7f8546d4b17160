// Before a game: the choice of games, and how the players are named.

import { button, element, ornament } from "../dom.js";
import { chain, link, words } from "./links.js";

const SEATING = {
  players: "Who’s playing?",
  count: "How many of you?",
  same_players: "Same players?",
};
const CHOOSING = { game: "What shall we play?", chain_game: "The Chain Game?" };

const race = (classes) =>
  chain(classes, [
    link("card", words("fire truck")),
    link("", words("truck stop", "truck")),
    link("", words("stop sign", "stop")),
  ]);

const puzzle = (first, last) =>
  chain("sample", [link("card", words(first)), link("wanted", "?"), link("card", words(last))]);

const GAMES = [
  {
    name: "The Chain Game",
    about: "Five seconds to add a link. Two to ten players.",
    asked: "play the chain game",
    sample: () => race("sample"),
  },
  {
    name: "Chain Words",
    about: "Find the missing links, then wager on the last.",
    asked: "play chain words",
    sample: () => puzzle("peanut", "knife"),
  },
  {
    name: "Solo",
    about: "One chain, ranked against all who play it.",
    asked: "play solo chain words",
    sample: () => puzzle("rain", "tie"),
  },
];

export const isInLobby = ({ game, asking }) => !game || asking in SEATING || asking in CHOOSING;

export function lobby({ asking }, { say }) {
  if (asking in CHOOSING) {
    const games = element(
      "div",
      "games",
      GAMES.map((game) => offer(game, say)),
    );
    return { caption: "Say it, type it or touch it", headline: CHOOSING[asking], parts: [games] };
  }
  if (asking in SEATING) {
    const names = [link("solved", words("Ann")), link("solved", words("Ben")), link("wanted", "?")];
    return poster(SEATING[asking], chain("emblem", names), "Name everyone in the order they sit.");
  }
  const headline = asking === null ? "See you next time" : "Word games to play out loud";
  return poster(headline, race("emblem"), "Keep a word. Add a word. Beat the horn.");
}

const poster = (headline, picture, note) => ({
  caption: "",
  headline,
  parts: [element("div", "welcome", ornament("", picture), element("p", "note", note))],
});

const offer = ({ name, about, asked, sample }, say) =>
  button(
    "game",
    () => say(asked),
    ornament("picture", sample()),
    element("strong", "", name),
    " ",
    element("span", "about", about),
  );
