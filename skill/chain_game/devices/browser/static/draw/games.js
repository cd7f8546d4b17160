// All that the page knows of each game. Other code looks a game up here, and never asks which.

import { alone } from "../setup/alone.js";
import { inCompany } from "../setup/company.js";
import { chainGame, chainGameResult } from "./chain_game.js";
import { chainWords } from "./chain_words.js";
import { chain, link, words } from "./links.js";
import { solo, soloResult } from "./solo.js";

export const SKILL_NAME = document.title;

const race = (classes) =>
  chain(classes, [
    link("card", words("fire truck")),
    link("", words("truck stop", "truck")),
    link("", words("stop sign", "stop")),
  ]);

const puzzle = (first, last) => (classes) =>
  chain(classes, [link("card", words(first)), link("wanted", "?"), link("card", words(last))]);

// A game's card says `asked`, or without that goes straight to its `setup`. It stands in for her
// `suggested` words. `request` starts the game, given which of its `ways` are on.
export const GAMES = {
  chain_game: {
    name: SKILL_NAME,
    about: "Five seconds to add a link. Up to ten players.",
    sample: race,
    asked: "play the chain game",
    suggested: "play the chain game",
    setup: inCompany,
    ways: { together: "Play together", short: "Quick game" },
    request(isOn) {
      const asked = isOn("short") ? "play a quick game" : "play the chain game";
      return isOn("together") ? `${asked} together` : asked;
    },
    board: chainGame,
    result: chainGameResult,
  },
  chain_words: {
    name: "Chain Words",
    about: "Find the missing links, then wager on the last.",
    sample: puzzle("peanut", "knife"),
    asked: "play chain words",
    suggested: "play chain words",
    setup: inCompany,
    ways: { teams: "Teams", short: "Short match" },
    request: (isOn) => (isOn("short") ? "play a short match" : "play chain words"),
    board: chainWords,
  },
  solo: {
    name: "Solo",
    about: "One chain, ranked against all who play it.",
    sample: puzzle("rain", "tie"),
    suggested: "play solo chain words",
    setup: alone,
    request: () => "play solo",
    board: solo,
    result: soloResult,
  },
};

export function gameOf(kind) {
  if (!Object.keys(GAMES).includes(kind)) throw new Error(`This page can't draw “${kind}”.`);
  return GAMES[kind];
}
