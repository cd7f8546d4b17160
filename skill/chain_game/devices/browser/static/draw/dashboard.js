// A solo player's duplicate results: each chain's rank and par, and how everyone else scored.

import { button, element, labelled, measured, ornament, unseen } from "../dom.js";
import { againstPar } from "./solo.js";

const BARS_A_SIDE = 3;

export function dashboard(table, { redraw }) {
  const { player, played, percentage, chains } = table.dashboard;
  const label = table.winners.length && table.chain ? "See the chain" : "Back";
  const back = button("small", redraw, label);
  const figures = element(
    "div",
    "figures",
    figure(played, played === 1 ? "chain played" : "chains played"),
    percentage !== null && figure(`${percentage}%`, "of players beaten"),
    back,
  );
  const results = labelled("Latest chains", element("ol", "results", chains.map(result)));
  return {
    caption: "Solo results",
    headline: `How ${player} is doing`,
    parts: [element("div", "dashboard", figures, results)],
  };
}

const figure = (number, label) => element("p", "", element("strong", "", number), ` ${label}`);

function result({ title, score, standing, spread, par }) {
  const { rank, players, percentage } = standing;
  const place =
    percentage === null ? "First to play it" : `Rank ${rank} of ${players}, beating ${percentage}%`;
  const parNote = par !== null && element("span", "par", againstPar(score, par));
  return element(
    "li",
    "result",
    element("h3", "title", title),
    element("p", "score", element("span", "points", score), unseen(" points")),
    element("p", "place", place, " ", parNote),
    percentage !== null && chart(spread, score),
  );
}

/** How many players made each score, with the best on the right. */
function chart(spread, score) {
  const own = spread.findIndex(([made]) => made === score);
  const columns = [
    ...gathered(spread.slice(own + 1), "or less").reverse(),
    spread[own],
    ...gathered(spread.slice(0, own).reverse(), "or more"),
  ];
  const tallest = Math.max(...columns.map(([, count]) => count));
  const column = ([made, count]) => {
    const isOwn = made === score;
    const players = `${count} ${count === 1 ? "player" : "players"}`;
    return element(
      "li",
      isOwn && "own",
      unseen(`${players} scored ${made}${isOwn ? ", including you" : ""}`),
      ornament("", count),
      measured(ornament("bar"), { share: count / tallest }),
      ornament("made", `${made}${isOwn ? " you" : ""}`.replace(" ", "\n")),
    );
  };
  return element(
    "figure",
    "spread",
    element("figcaption", "", "How many players made each score"),
    element("ul", "bars", columns.map(column)),
  );
}

/** Given the scores on one side, nearest first, the farthest share a bar so that nobody is lost. */
function gathered(scores, beyond) {
  if (scores.length <= BARS_A_SIDE) return scores;
  const far = scores.slice(BARS_A_SIDE - 1);
  const count = far.reduce((sum, [, players]) => sum + players, 0);
  return [...scores.slice(0, BARS_A_SIDE - 1), [`${far[0][0]} ${beyond}`, count]];
}
