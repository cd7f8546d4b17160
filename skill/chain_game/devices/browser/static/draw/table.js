// Draws the public view. Each kind of board gives a caption, a headline and its parts, and may
// change the suggestions.

import { byId, measured } from "../dom.js";
import { lineup } from "../setup/lineup.js";
import { dashboard } from "./dashboard.js";
import { ending } from "./ending.js";
import { gameOf } from "./games.js";
import { CHOOSING, choice, poster, readBack } from "./lobby.js";
import { seats } from "./seats.js";

const SEATING = ["players", "more_players", "count", "same_players"];
const ASIDES = {
  resume: "Carry on?",
  confirm: "Did you mean that?",
  new_game: "Start a new game?",
  which: "Was that your answer?",
  vote: "Does it count?",
  who_said: "Who said that?",
  forget_rulings: "Forget your rulings?",
  forget_us: "Forget everything?",
};

let before = {};
let boardBefore;

/**
 * Gives the things to suggest. In `page`, `say` takes the words that a touch stands for, and
 * `redraw` a view to show without asking her.
 */
export function drawTable(table, page) {
  const kind = table.game ?? table.lobby?.game ?? lineup.kind;
  const game = kind ? gameOf(kind) : null;
  const board = boardFor(table, game);
  const { caption, headline, parts, suggestions } = board(table, { ...page, before, game });
  const isPaused = table.asking === null && board === game?.board;
  byId("caption").textContent = table.asking === "resume" ? `Saved game · ${game.name}` : caption;
  drawHeadline(isPaused ? "Paused" : (ASIDES[table.asking] ?? headline));
  const { scrollTop } = byId("board");
  byId("board").replaceChildren(...parts.filter(Boolean));
  byId("board").scrollTop = board === boardBefore ? scrollTop : 0;
  byId("seats").replaceChildren(...(table.game ? seats(table, before) : []));
  byId("seats").hidden = !byId("seats").children.length;
  for (const current of byId("seats").querySelectorAll(".turn, .up")) {
    current.scrollIntoView({ block: "nearest" });
  }
  [before, boardBefore] = [table, board];
  return suggestions ?? table.suggestions;
}

function drawHeadline(text) {
  const letters = Math.max(...text.split(" ").map((word) => word.length));
  measured(byId("headline"), { letters }).textContent = text;
}

function boardFor(table, game) {
  const { asking } = table;
  if (table.dashboard) return dashboard;
  if (asking === "lineup") return readBack;
  if (table.game) return table.winners.length ? ending : game.board;
  if (game && (asking in CHOOSING || SEATING.includes(asking))) return game.setup;
  return asking in CHOOSING ? choice : poster;
}
