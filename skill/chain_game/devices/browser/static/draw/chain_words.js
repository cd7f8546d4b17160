// Chain Words: the column with its gaps and hints, or the clue while wagers are taken.

import { button, element, measured, ornament, unseen } from "../dom.js";
import { chain, link, words } from "./links.js";

const STAGES = { bonus: "Bonus chain", wagers: "Final chain", final: "Final chain" };

export function chainWords(table, { before, touch }) {
  return {
    caption: STAGES[table.stage] ?? `Round ${table.round}`,
    headline: headline(table),
    parts: [table.clue ? clue(table) : table.chain && column(table, before, touch)],
  };
}

function headline({ expects, turn, stage }) {
  if (!turn && expects === "wager") return "Wager on your phones";
  if (!turn) return expects === "guess" ? "Guess on your phones" : "Ready?";
  if (expects === "wager") return `${turn}’s secret wager`;
  return stage === "final" ? `${turn}’s secret guess` : `${turn}’s turn`;
}

function column(table, before, touch) {
  const last = table.chain.length - 1;
  const isSameChain = before.chain?.[0] === table.chain[0];
  const links = table.chain.map((word, place) => {
    if (word === null) return withMeaning(gap(table, place, touch), table.meanings?.[place]);
    const isGiven = place === 0 || place === last;
    const isNew = isSameChain && before.chain[place] === null;
    return link([isGiven ? "card" : "solved", isNew && "joining"], words(word));
  });
  const meanings = table.meanings?.filter(Boolean).length ?? 0;
  return measured(chain("column", links), { meanings });
}

function withMeaning(missing, meaning) {
  if (meaning) missing.append(element("p", "meaning", element("b", "", "Clue"), " ", meaning));
  return missing;
}

function gap({ buttons, hints, playable }, place, touch) {
  const letters = hint(hints[place]);
  if (!playable.includes(place)) return link("distant", unseen("Missing"), letters);
  const shown = letters ?? [ornament("", "?"), unseen("Missing")];
  const side = place === playable[0] ? "top" : "bottom";
  if (!buttons[side]) return link("wanted", shown);
  const onPick = () => touch(buttons[side], side);
  return link("wanted", button("pick", onPick, element("span", "side", side), " ", shown));
}

/** Loose tiles, with no blanks between: the letters are in order, but in no known places. */
function hint(letters) {
  if (!letters) return null;
  const tiles = [...letters].map((letter) => element("span", "tile", letter));
  return element(
    "span",
    "hint",
    unseen(`Letters, in order: ${[...letters].join(", ")}`),
    ornament("tiles", tiles),
  );
}

function clue({ clue: word, turn, slate }) {
  const warning = turn && !slate && " Everyone else, look away!";
  return element(
    "div",
    "clue",
    element("p", "note", "Your clue"),
    chain("", [link(["card", "latest"], words(word))]),
    element("p", "note", "It is the first word or the last.", warning),
  );
}
