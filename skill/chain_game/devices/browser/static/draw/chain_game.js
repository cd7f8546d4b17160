// The Chain Game: the chain so far, and the link that is wanted next or has just snapped.

import { element, ornament, unseen } from "../dom.js";
import { chain, link, words } from "./links.js";

export function chainGame(table, { before }) {
  const { played, length, broken_by: breaker, contenders } = table;
  const toUse = table.required_link;
  const { yes, no } = table.buttons;
  const grew = table.combination !== before.combination;
  const links = played.map(({ combination, link: carried }, place) => {
    const isCard = place === 0 && played.length === length;
    const isLatest = place === played.length - 1;
    const classes = [isCard && "card", isLatest && "latest", isLatest && grew && "joining"];
    return link(classes, words(combination, (isLatest && toUse) || carried));
  });
  links.push(breaker ? snapped(!before.broken_by) : wanted(grew, toUse));
  return {
    caption: [
      contenders.length ? "Tiebreak" : table.quick && "Quick game",
      length > 1 || breaker ? `Chain of ${length}` : "New card",
    ]
      .filter(Boolean)
      .join(" · "),
    headline: headline(table),
    parts: [element("div", "drop", chain("growing", links))],
    buttons: yes && no && { yes, no, ...table.buttons },
  };
}

/** Those who share the only seat have nobody to beat but their own record. */
export function chainGameResult({ answers, record }) {
  if (answers === null) return null;
  const made = `${answers} ${answers === 1 ? "answer" : "answers"}`;
  const isRecord = answers > record;
  return {
    headline: isRecord ? `${made}: a new record!` : `You made ${made}`,
    note: record > 0 && `The record ${isRecord ? "was" : "is"} ${record}.`,
    isTriumph: isRecord,
  };
}

function headline({ turn, broken_by: breaker, contenders }) {
  if (breaker) return `${breaker} broke the chain`;
  if (turn) return `${turn}’s turn`;
  return contenders.length ? "It’s a tie" : "Ready?";
}

function wanted(isNew, toUse) {
  const shown = toUse ? element("span", "words", `use “${toUse}”`) : ornament("", "?");
  return link(["wanted", isNew && "joining"], unseen("The next link "), shown);
}

const snapped = (isNew) =>
  link(["snapped", isNew && "snapping"], ornament("half"), "Honk!", ornament("half"));
