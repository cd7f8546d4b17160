// A solo player's duplicate results: each chain's rank, and where their score lies in the field.

import { element, measured, ornament } from "../dom.js";

const MOST_BARS = 15;

export function dashboard(table) {
  const { player, played, percentage, chains } = table.dashboard;
  const figures = element(
    "div",
    "figures",
    figure(played, played === 1 ? "chain played" : "chains played"),
    percentage !== null && figure(`${percentage}%`, "of players beaten"),
  );
  return {
    caption: "Solo results",
    headline: `How ${player} is doing`,
    parts: [element("div", "dashboard", figures, element("ol", "results", chains.map(result)))],
  };
}

const figure = (number, label) => element("p", "", element("strong", "", number), ` ${label}`);

function result({ title, score, standing, spread }) {
  const { rank, players, percentage } = standing;
  const place =
    percentage === null ? "First to play it" : `Rank ${rank} of ${players} · ${percentage}%`;
  return element(
    "li",
    "result",
    element("span", "title", title),
    " ",
    element("span", "place", place),
    " ",
    percentage !== null && bars(spread, score),
    element("span", "points", score),
  );
}

/** How many players made each of the scores nearest to this one, with the best on the right. */
function bars(spread, score) {
  const own = spread.findIndex(([made]) => made === score);
  const first = Math.max(0, own - Math.floor(MOST_BARS / 2));
  const nearest = spread.slice(first, first + MOST_BARS).reverse();
  const tallest = Math.max(...nearest.map(([, count]) => count));
  const bar = ([made, count]) =>
    measured(ornament(["bar", made === score && "own"]), { share: count / tallest });
  return ornament("bars", nearest.map(bar));
}
