// What a phone shows: a caption, a headline, one line of detail, a board, and a field if any.

import { button, counted, element, labelled, ornament } from "../dom.js";
import { dashboard } from "../draw/dashboard.js";
import { ending } from "../draw/ending.js";
import { gameOf, themed } from "../draw/games.js";
import { chain, link, words } from "../draw/links.js";

const FIELDS = {
  combination: { label: "Your answer" },
  guess: { label: "Your guess" },
  wager: { label: "Your wager", inputMode: "numeric" },
};

export const isOwnMove = (table) => table?.expects in FIELDS;
export const hasHorn = (table) => Boolean(table?.buttons["the horn"]);

/** The name of their seat, which may be a team's. */
const seatOf = ({ teams, slate }) =>
  Object.keys(teams).find((seat) => teams[seat].includes(slate.name)) ?? slate.name;

export function holding(table) {
  const count = (table.links ?? table.scores)?.[seatOf(table)];
  if (count === undefined) return "";
  return counted(count, table.links ? "link" : "point");
}

export function seating(seats, take) {
  const names = Object.entries(seats).map(([name, isFree]) => {
    const made = button("", () => take(name), name, !isFree && element("small", "", " has a phone"));
    made.disabled = !isFree;
    return element("li", "", made);
  });
  return {
    headline: "Who are you?",
    detail: names.length ? "Touch your name, or type a new one." : "Type your name to join.",
    parts: names.length ? [labelled("Players", element("ul", "names", names))] : [emblem()],
    field: { label: names.length ? "A new name" : "Your name", action: "Join", isName: true },
  };
}

export const message = (headline, detail) => ({ headline, detail, parts: [emblem()] });

export function slate(table, page) {
  if (!table.asking) return message("Paused", "Carry on at the table.");
  if (table.dashboard) return dashboard(table, page);
  if (!table.game && !table.buttons.yes) {
    return message("You’re in", "Watch the table. This buzzes when it’s your go.");
  }
  if (!table.chain && !table.played.length) {
    const waiting = message(table.expects ? table.heading : "Watch the table");
    return { ...waiting, buttons: table.buttons };
  }
  const game = gameOf(table.game);
  const board = (table.winners.length ? ending : game.board)(table, { ...page, game });
  if (!table.winners.length) board.caption = themed(board.caption, table);
  const buttons = { ...table.buttons };
  if (table.chain) for (const side of ["top", "bottom"]) delete buttons[side]; // on the board
  return { ...board, ...ownPart(table), buttons, field: FIELDS[table.expects] };
}

function ownPart(table) {
  const { expects, stage, slate: own } = table;
  const wagered = own.wager === null ? "" : `You wagered ${own.wager}.`;
  if (expects === "wager") {
    return { headline: "Your secret wager", detail: `Anything from 0 to ${own.most}.` };
  }
  if (expects === "guess" && stage === "final") {
    return { headline: "Your secret guess", detail: wagered };
  }
  if (isOwnMove(table)) return { headline: "Your turn", readOut: question(table) };
  if (expects === "yes_or_no") return { headline: table.heading };
  if (table.done.includes(seatOf(table))) {
    const guessed = own.guess ? ` You guessed “${own.guess}”.` : "";
    const headline = stage === "wagers" ? "Your wager is in" : "Your guess is in";
    return { headline, detail: wagered + guessed };
  }
  return hasHorn(table) ? { caption: "You are the Timekeeper" } : {};
}

const question = ({ combination, chain: links }) =>
  combination ?? links.map((word) => word ?? "blank").join(", ");

const emblem = () =>
  ornament("", chain("emblem", [link("card", words("chain")), link("", words("game"))]));
