// All that the page knows of each game. Other code looks a game up here, and never asks which.

import { alone } from "../setup/alone.js";
import { inCompany } from "../setup/company.js";
import { chainGame, chainGameResult } from "./chain_game.js";
import { chainWords } from "./chain_words.js";
import { chain, link, words } from "./links.js";
import { solo, soloResult } from "./solo.js";

const race = (classes) =>
  chain(classes, [
    link("card", words("fire truck")),
    link("", words("truck stop", "truck")),
    link("", words("stop sign", "stop")),
  ]);

const puzzle = (first, last) => (classes) =>
  chain(classes, [link("card", words(first)), link("wanted", "?"), link("card", words(last))]);

// A game's `setup` has a switch for each of its `ways`, and controls for the `rules` that bear on it.
export const GAMES = {
  chain_game: {
    name: document.title,
    about: "Five seconds to add a link. Up to ten players.",
    sample: race,
    setup: inCompany,
    ways: { together: "Play together", short: "Quick game" },
    rules: ["easy", "relaxed", "no_repeats", "fresh_link", "links", "level", "style"],
    board: chainGame,
    result: chainGameResult,
  },
  chain_words: {
    name: "Chain Words",
    about: "Find the missing links, then wager on the last.",
    sample: puzzle("peanut", "knife"),
    setup: inCompany,
    ways: { short: "Short match" },
    hasTeams: true,
    rules: ["easy", "relaxed", "level", "style"],
    board: chainWords,
  },
  solo: {
    name: "Solo",
    about: "A new chain every day. Can you beat par?",
    sample: puzzle("rain", "tie"),
    setup: alone,
    rules: ["easy", "relaxed", "style"],
    board: solo,
    result: soloResult,
  },
};

/** A day's chain is the same whatever the theme. */
export const themed = (caption, { theme, number }) =>
  theme && !number ? `${caption} · ${theme}` : caption;

export function gameOf(kind) {
  if (!Object.keys(GAMES).includes(kind)) throw new Error(`This page can't draw “${kind}”.`);
  return GAMES[kind];
}
