// The end of a game: who won, the awards, and in Chain Words the final chain, wagers and guesses.

import { element, labelled, measured, ornament, unseen } from "../dom.js";
import { chain, link, words } from "./links.js";

const WREATH_LINKS = 16;
const CONFETTI_LINKS = 24;

export function ending(table, { before, game }) {
  const { reveal } = table;
  const { caption = "", headline, note, isTriumph } = game.result?.(table) ?? victory(table);
  const awarded = Object.entries(table.awards);
  const shown = [
    table.chain ? solution(table.chain) : wreath(),
    note && element("p", "note", note),
    reveal.length > 0 && wagers(reveal),
    awarded.length > 0 && awards(awarded),
  ];
  return {
    caption,
    headline,
    parts: [element("div", "ending", shown), isTriumph && !before.winners?.length && confetti()],
  };
}

function victory({ winners }) {
  const names = new Intl.ListFormat("en-GB").format(winners);
  return { headline: `${names} ${winners.length > 1 ? "win" : "wins"}!`, isTriumph: true };
}

function awards(awarded) {
  const award = ([name, what]) =>
    element("li", "", ornament("star"), element("b", "", name), " ", what);
  return labelled("Awards", element("ul", "awards", awarded.map(award)));
}

const scattered = (count) =>
  Array.from({ length: count }, (_, place) => measured(ornament("pip"), { place, count }));

const wreath = () => ornament("wreath", scattered(WREATH_LINKS), ornament("star"));

export const confetti = () =>
  ornament(
    "confetti",
    scattered(CONFETTI_LINKS).map((pip) => measured(pip, { chance: Math.random() })),
  );

function solution(answer) {
  const isGiven = (place) => place === 0 || place === answer.length - 1;
  return chain(
    "solution",
    answer.map((word, place) => link(isGiven(place) ? "card" : "solved", words(word))),
  );
}

function wagers(reveal) {
  const rows = reveal.map(({ player, wager, guess, right }, place) => {
    const row = element(
      "li",
      right ? "right" : "wrong",
      element("span", "name", player),
      " ",
      element("span", "guess", guess || "no guess"),
      unseen(right ? ", right, " : ", wrong, "),
      element("span", "wager", wager ? `${right ? "+" : "−"}${wager}` : "0"),
    );
    return measured(row, { place });
  });
  return element("ul", "reveal", rows);
}
