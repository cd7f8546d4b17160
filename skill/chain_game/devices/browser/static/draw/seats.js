// The players, with their links or their scores.

import { element, ornament, unseen } from "../dom.js";

const MOST_DRAWN = 6;

export function seats(table, before) {
  return Object.entries(table.links ?? table.scores ?? {}).map(([name, count]) => {
    const { turn, winners, contenders, broken_by: breaker } = table;
    const isOut = contenders.length > 0 && !contenders.includes(name);
    const classes = [
      "seat",
      name === turn && "turn",
      name === breaker && "breaker",
      winners.includes(name) && "winner",
      isOut && "out",
    ];
    const holding = table.links
      ? links(count, count < before.links?.[name])
      : score(count, count > before.scores?.[name]);
    const label = element("span", "name", name);
    label.title = name;
    return element("li", classes, label, " ", holding, " ", badge(table, name, isOut));
  });
}

function links(count, justLost) {
  const drawn = Array.from({ length: count > MOST_DRAWN ? 1 : count }, () => ornament("pip"));
  return element(
    "span",
    "holding",
    ornament("pips", drawn, justLost && ornament(["pip", "lost"])),
    element("span", "count", count),
    unseen(count === 1 ? " link" : " links"),
  );
}

const score = (points, justRose) =>
  element("span", "holding", element("span", ["count", "score", justRose && "rising"], points));

function badge({ winners, streak, streaker }, name, isOut) {
  if (winners.includes(name)) return unseen("Winner");
  if (isOut) return unseen("Out");
  const isOnStreak = name === streaker && streak > 1 && !winners.length;
  return isOnStreak && element("span", "badge", `${streak} in a row`);
}
