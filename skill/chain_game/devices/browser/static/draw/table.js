// Draws the public view. Each kind of board gives a caption, a headline and its parts.

import { byId } from "../dom.js";
import { chainGame } from "./chain_game.js";
import { chainWords } from "./chain_words.js";
import { dashboard } from "./dashboard.js";
import { ending } from "./ending.js";
import { isInLobby, lobby } from "./lobby.js";
import { seats } from "./seats.js";

const ASIDES = {
  resume: "Carry on?",
  new_game: "Start a new game?",
  which: "Was that your answer?",
  vote: "Does it count?",
  who_said: "Who said that?",
  forget_rulings: "Forget your rulings?",
  forget_us: "Forget everything?",
};

let before = {};

/** `say` is called with the words that a touch stands for. */
export function drawTable(view, say) {
  const table = view ?? {};
  const board = boardFor(table);
  const { caption, headline, parts } = board(table, { before, say });
  const closed = table.asking === null && [chainGame, chainWords].includes(board);
  byId("caption").textContent = caption;
  byId("headline").textContent = closed ? "Paused" : (ASIDES[table.asking] ?? headline);
  byId("board").replaceChildren(...parts.filter(Boolean));
  byId("board").scrollTop = 0;
  byId("seats").replaceChildren(...(board === lobby ? [] : seats(table, before)));
  byId("seats").hidden = !byId("seats").children.length;
  byId("seats").querySelector(".turn")?.scrollIntoView({ block: "nearest" });
  before = table;
}

function boardFor(table) {
  if (table.dashboard) return dashboard;
  if (isInLobby(table)) return lobby;
  if (table.winners.length) return ending;
  return { chain_game: chainGame, chain_words: chainWords, solo: chainWords }[table.game];
}
