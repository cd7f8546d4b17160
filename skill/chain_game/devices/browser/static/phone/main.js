// A player's phone. It draws only what is pushed, and each move names the question it answers.

import { button, byId } from "../dom.js";
import { follow } from "../feed.js";
import { requests } from "../requests.js";
import { settle } from "../slips.js";
import { keepAwake } from "./awake.js";
import { hasHorn, holding, isOwnMove, message, seating, slate } from "./screens.js";

const UNREACHABLE = "The table can’t be reached. Check your Wi-Fi. Your seat is kept.";
const CLOSED = message("The invitation has closed", "To play again, scan the code on the table.");
const BUZZ_MS = [120, 60, 120];
const READING_MS = 3000; // for which a notice outlasts its question
const GIVING_UP_MS = 60_000;

const { ask, move } = requests(location.pathname, UNREACHABLE);
const field = byId("words");

let scene = { table: null };
let shown = {}; // the table's scene or the solo one, whichever is on the screen
let drawn = "";
let noticed = 0;
let isSending = false;
let hasToldOfTyping = false;
let givingUp = null;

function notify(notice) {
  byId("notice").textContent = notice;
  noticed = performance.now();
}

/** True if it was answered. */
async function send(path, fields) {
  if (isSending) return false;
  isSending = true;
  notify("");
  try {
    const { table, moment } = await move(path, fields);
    if (moment === fields.moment && !fields.solo) notify(table.slate.notice); // the question stands
    return true;
  } catch (error) {
    notify(error.message);
    reconnect();
    return false;
  } finally {
    isSending = false;
  }
}

const play = (path, fields) => send(path, { ...fields, moment: shown.moment, solo: isSolo() });
const touch = (act) => play("act", { act });
const isSolo = () => shown === scene.solo;

function show(next) {
  const [before, wasCalled, hadHorn] = [shown, isOwnMove(scene.table), hasHorn(scene.table)];
  const isNewQuestion = next.moment !== scene.moment;
  scene = next;
  const { table, solo } = scene;
  shown = solo && !isOwnMove(table) ? solo : scene; // the table's game comes first
  if (shown.moment !== before.moment) {
    settle();
    hasToldOfTyping = false;
    if (before.moment !== undefined) field.value = "";
    if (performance.now() - noticed > READING_MS) notify("");
  }
  const isCalled = isOwnMove(table) && isNewQuestion && (!wasCalled || table.stage === "final");
  if (isCalled || (hasHorn(table) && !hadHorn && table.length <= 1)) navigator.vibrate?.(BUZZ_MS);
  if (!table) return draw(seating(scene.seats, (name) => send("seat", { name })), scene);
  const screen = slate(shown.table, { before: before.table ?? {}, touch, redraw });
  // Another player's move must not take a button from under a thumb.
  const looks = { ...shown.table, done: 0, seconds: 0, slate: 0 };
  const isTold = isSolo() && !solo.table.dashboard && solo.said !== screen.headline;
  draw(isTold ? { ...screen, detail: solo.said } : screen, looks);
}

/** Puts the results away. */
function redraw() {
  show({ ...scene, solo: { ...scene.solo, table: { ...scene.solo.table, dashboard: null } } });
}

/** The board and the buttons are left alone unless `looks` has changed. */
function draw(screen, looks) {
  const { table } = shown;
  const { caption, headline, detail, readOut, parts, buttons = {} } = screen;
  write({ caption, headline, detail, "read-out": readOut, holding: table && holding(table) });
  write({ me: table?.slate.name ?? document.title, send: screen.field?.action ?? "Send" });
  write({ solo: scene.solo ? "Leave solo" : "Play solo" });
  const isBusy = (scene.table?.links || scene.table?.stage) && !scene.table.winners.length;
  byId("solo").hidden = !table || (isBusy && !isSolo());
  document.body.classList.toggle("called", isOwnMove(table));
  document.body.classList.toggle("alone", isSolo());
  document.body.classList.toggle("reading", Boolean(table?.dashboard));
  drawField(screen.field);
  if (JSON.stringify(looks) === drawn) return;
  drawn = JSON.stringify(looks);
  const hadFocus = document.activeElement.matches("#board *, #buttons *");
  byId("board").replaceChildren(...parts.filter(Boolean));
  byId("buttons").replaceChildren(
    ...Object.entries(buttons).map(([words, act]) =>
      button(`to-${act.command}`, () => touch(act), act.command === "horn" ? "Honk!" : words),
    ),
  );
  if (hadFocus) byId("board").focus({ preventScroll: true });
}

/** Only what has changed is written, so that a screen reader says it once. */
function write(texts) {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== (text ?? "")) byId(id).textContent = text ?? "";
  }
}

function drawField(wanted) {
  byId("slate").hidden = !wanted;
  if (!wanted) return;
  field.placeholder = wanted.label;
  field.inputMode = wanted.inputMode ?? "text";
  field.setAttribute("aria-label", wanted.label);
  field.setAttribute("autocapitalize", wanted.isName ? "words" : "none");
}

/** Nothing of the game is left on a phone that has no table. */
function leave(screen) {
  [scene, shown, field.value] = [{ table: null }, {}, ""];
  notify("");
  draw(screen, screen.headline);
}

const reconnect = follow(`${location.pathname}/events`, {
  onNews(next) {
    clearTimeout(givingUp);
    givingUp = null;
    if (byId("notice").textContent === UNREACHABLE) notify("");
    next ? show(next) : leave(CLOSED);
  },
  async onLost(stop) {
    givingUp ??= setTimeout(() => leave(message("No table", UNREACHABLE)), GIVING_UP_MS);
    const { status, message: reason } = await ask("scene").catch((error) => error);
    if (status === 404) {
      stop();
      clearTimeout(givingUp);
      leave(CLOSED);
    } else if (reason && status !== 403 && givingUp && shown.moment !== undefined) {
      write({ notice: reason });
    }
  },
});

byId("slate").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = field.value.trim();
  if (!text) return field.focus();
  const isTaken = await (scene.table ? play("say", { text }) : send("seat", { name: text }));
  if (isTaken && field.value.trim() === text) field.value = "";
});
field.addEventListener("input", () => {
  if (hasToldOfTyping || isSolo() || !scene.table?.seconds || scene.table.secret) return;
  hasToldOfTyping = true;
  move("typing", { moment: scene.moment }).catch(() => {});
});
byId("solo").addEventListener("click", () => send("solo", { wanted: !scene.solo }));
keepAwake();
