// A solo player's latest chains: each against par, and against everyone else who has played it.

import { counted, element, measured, ornament, unseen } from "../dom.js";
import { againstPar } from "./solo.js";

const BARS_A_SIDE = 3;

export const ranks = (chains) => element("ol", "results", chains.map(result));

function result({ title, score, standing, spread, par }) {
  const { rank, players, percentage } = standing;
  const place = [
    par !== null && againstPar(score, par),
    percentage !== null && `Rank ${rank} of ${players}, beating ${percentage}%`,
  ];
  return element(
    "li",
    "result",
    element("h4", "title", title),
    element("p", "place", place.filter(Boolean).join(" · ")),
    element("p", "score", element("span", "points", score), unseen(" points")),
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
    const players = counted(count, "player");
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
