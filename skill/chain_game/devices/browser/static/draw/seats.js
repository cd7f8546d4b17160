// The players, with their links or their scores.

import { element, ornament, unseen } from "../dom.js";

const MOST_DRAWN = 6;

export function seats(table, before) {
  const { turn, contenders, broken_by: breaker } = table;
  const held = Object.entries(table.links ?? table.scores ?? {});
  const winners = held.length > 1 ? table.winners : [];
  const drawn = held.map(([name, count]) => {
    const members = (table.teams[name] ?? []).filter((member) => member !== name);
    const isOut = contenders.length > 0 && !contenders.includes(name);
    const classes = [
      "seat",
      members.length > 0 && "shared",
      (name === turn || members.includes(turn)) && "turn",
      name === breaker && "breaker",
      winners.includes(name) && "winner",
      isOut && "out",
    ];
    const holding = table.links
      ? links(count, count < before.links?.[name])
      : score(count, count > before.scores?.[name]);
    const label = element("span", "who", element("span", "name", name), signs(table, name));
    const marks = badge({ ...table, winners }, name, isOut);
    return element("li", classes, label, " ", team(table, members), " ", holding, " ", marks);
  });
  return table.answers === null ? drawn : [...drawn, tally(table)];
}

const signs = ({ helped, phones }, name) => [
  helped.includes(name) && element("span", "hand", unseen(", with a helping hand")),
  phones.includes(name) && element("span", "phone", unseen(", with a phone")),
];

function team(table, members) {
  const member = (name) => element("li", name === table.turn && "up", name, signs(table, name));
  return members.length > 0 && element("ul", "members", members.map(member));
}

/** The score of those who play together. */
function tally({ answers, record, winners }) {
  const best = winners.length ? Math.max(answers, record) : record;
  return element(
    "li",
    "tally",
    element("strong", "", answers),
    answers === 1 ? " answer " : " answers ",
    element("span", "record", best ? `Record: ${best}` : "No record yet"),
  );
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

function badge({ winners, streak, streaker, phones, done, timekeeper, teams }, name, isOut) {
  if (winners.includes(name)) return unseen("Winner");
  if (phones.length && done.includes(name)) return element("span", ["badge", "done"], "Done");
  const hasPhone = (teams[name] ?? [name]).some((it) => phones.includes(it));
  if (name === timekeeper && hasPhone && !winners.length) {
    return [isOut && unseen("Out "), element("span", ["badge", "horn"], "Has the horn")];
  }
  if (isOut) return unseen("Out");
  const isOnStreak = name === streaker && streak > 1 && !winners.length;
  return isOnStreak && element("span", "badge", `${streak} in a row`);
}
