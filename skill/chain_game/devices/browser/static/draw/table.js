// Draws the public view. Each kind of board gives a caption, a headline and its parts, and may
// change the buttons.

import { byId, measured } from "../dom.js";
import { dashboard } from "./dashboard.js";
import { ending } from "./ending.js";
import { gameOf, themed } from "./games.js";
import { choice, poster, readBack } from "./lobby.js";
import { seats } from "./seats.js";
import { stuck } from "./stuck.js";

let before = {};
let boardBefore;

/** Gives the buttons to suggest. In `page`, `touch` sends an act. */
export function drawTable(table, page) {
  const kind = table.game ?? table.lobby?.game;
  const game = kind ? gameOf(kind) : null;
  const board = boardFor(table, game);
  const { caption, headline, parts, buttons } = board(table, { ...page, before, game });
  const isPlaying = board === game?.board;
  const isReport = board === dashboard || board === stuck;
  const inPlay = table.lobby ? `Saved game · ${game?.name}` : themed(caption, table);
  byId("caption").textContent = isPlaying ? inPlay : caption;
  // "Ready?" and "Play again?" leave the headline to what has just happened.
  const isGoAhead = table.expects === "go_ahead" && !table.buttons.yes;
  const isQuestion = table.heading && !isGoAhead && !table.lobby?.is_read_back;
  if (isPlaying && table.asking === null) drawHeadline("Paused");
  else drawHeadline(isQuestion && !isReport ? table.heading.replace("'", "’") : headline);
  const { scrollTop } = byId("board");
  byId("board").replaceChildren(...parts.filter(Boolean));
  byId("board").scrollTop = board === boardBefore ? scrollTop : 0;
  drawSeats(isReport ? {} : table, page.scene);
  [before, boardBefore] = [table, board];
  return buttons ?? table.buttons;
}

export function drawSeats(table, { invitation }) {
  const phones = Object.values(invitation?.phones ?? {});
  byId("seats").replaceChildren(...(table.game ? seats({ ...table, phones }, before) : []));
  byId("seats").hidden = !byId("seats").children.length;
  for (const current of byId("seats").querySelectorAll(".turn, .up")) {
    current.scrollIntoView({ block: "nearest" });
  }
}

function drawHeadline(text) {
  const letters = Math.max(...text.split(" ").map((word) => word.length));
  measured(byId("headline"), { letters }).textContent = text;
}

function boardFor(table, game) {
  if (table.stuck) return stuck;
  if (table.dashboard) return dashboard;
  if (table.game && table.lobby?.is_read_back) return readBack;
  if (table.game) return table.winners.length ? ending : game.board;
  if (game) return game.setup;
  return table.expects === "game" ? choice : poster;
}
