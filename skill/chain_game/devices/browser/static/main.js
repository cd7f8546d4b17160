// The page's round: send a move, show the scene that comes back, speak it, and listen.

import * as api from "./api.js";
import { Clock } from "./clock.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { drawSeats, drawTable } from "./draw/table.js";
import { follow } from "./feed.js";
import { keepingFocus } from "./focus.js";
import { Invitation } from "./invitation.js";
import { OwnWords } from "./own_words.js";
import { forgetDrafts, isForgotten } from "./setup/drafts.js";
import { settle } from "./slips.js";
import { BrowserEars } from "./speech/browser_ears.js";
import { keepAudible, keepAwake } from "./speech/device.js";
import { LocalEars } from "./speech/local_ears.js";
import { loadSounds } from "./speech/sounds.js";
import { Voice } from "./speech/voice.js";
import { drawStatus, nameStartButtons, notify, offerSpeech } from "./status.js";
import { drawTranscript } from "./transcript.js";

const UNATTENDED_MS = 120_000;
const MOVED_ON = "The game has moved on since this page last heard from it.";
const OVERTAKEN = "A phone moved the game on first, so that was not played.";
const FORGOTTEN = "The game was asked to forget you, so this page has started afresh.";

/** "loading", "waiting" for a press, "sending", "speaking" or "listening". */
let phase = "loading";
let scene = { step: 0, listening: false, table: null, transcript: [] };
let microphone = false;
let hasFailed = false; // the ears have, since they last heard anything
let mustStop = false; // they failed while a move was on its way
let isCutOff = false; // the notice is of a request that failed
let isTimingOut = false;
let isReading = false; // results or a report are in the board's place
let unattended;
let pushed = null; // the latest scene from the feed, until it has been dealt with
let reconnect = () => {};

const clock = new Clock(byId("clock"));
const composer = new Composer({ onSay: answerByHand, onTouch: touch, onDraft: () => attend() });
const invitation = new Invitation({
  onChange: () => attend(),
  onTrouble: ({ message }) => notify(message),
});
const ownWords = new OwnWords({ touch });
const listener = { onChange: () => attend(), onHeard: answerAloud, onTrouble: meetTrouble };
let ears = new BrowserEars(listener);
const voice = new Voice({
  onTicking(seconds) {
    clock.set(seconds);
    clock.run();
  },
});

/** Brings the microphone, the clock and the status into line with what is going on. */
function attend(justSpoke = false) {
  const draft = composer.draft;
  const thinking = phase === "listening" && !draft && !document.hidden;
  keepAudible(microphone);
  ears.keepReady(microphone && phase !== "waiting" && !document.hidden);
  if (thinking && microphone) ears.open(scene, justSpoke);
  else ears.shut();
  if (isReading || composer.isBrowsing || invitation.isShown) clock.hold();
  else if (thinking && (ears.state === "hearing" || scene.is_typing)) clock.wait();
  else if (thinking && ears.state !== "opening") clock.run();
  else if (phase !== "speaking") clock.hold();
  const secret = scene.table?.secret;
  keepingFocus(() => drawStatus({ phase, ears, draft, microphone, voice: voice.on, secret }));
}

function enter(next, justSpoke) {
  phase = next;
  keepAwake(phase !== "waiting");
  clearTimeout(unattended);
  attend(justSpoke);
  if (pushed) queueMicrotask(meetPush);
}

function draw(view) {
  const table = view ?? {};
  isReading = Boolean(table.dashboard || table.stuck);
  settle();
  keepingFocus(() => {
    const buttons = drawTable(table, { touch, redraw, scene, openOwnWords });
    ownWords.draw(table);
    composer.offer({ ...table, buttons });
  });
}

/** Draws the same view again, with any results or report put away. */
function redraw() {
  draw({ ...scene.table, dashboard: null, stuck: null });
  attend();
}

function openOwnWords() {
  settle();
  ownWords.open();
}

function show(next) {
  scene = next;
  document.body.dataset.step = scene.step;
  drawTranscript(scene.transcript);
  if (isForgotten(scene)) {
    forgetDrafts();
    ownWords.forget();
    composer.draft = "";
    notify(FORGOTTEN);
  }
  draw(scene.table);
  nameStartButtons(scene.table?.game && !scene.table.winners.length);
  clock.set(scene.table?.seconds ?? null, { runsOn: scene.clock_runs_on });
  invitation.draw(scene);
}

/** Gives the view that answers the move, or null if none came. */
async function send(request, { onFailure = () => {}, overtaken = OVERTAKEN } = {}) {
  if (phase === "sending") return null;
  voice.hush();
  mustStop = isCutOff = false;
  enter("sending");
  try {
    show(await request());
  } catch (error) {
    const seen = api.isStale(error) && (await api.look().catch(() => null));
    if (seen && isByPhone(seen)) {
      notify(overtaken);
      show(seen);
      speak();
      return null;
    }
    complain(error);
    onFailure();
    await catchUp(MOVED_ON);
    return null;
  }
  if (mustStop && scene.table?.seconds) enter("waiting");
  else speak();
  return scene.table;
}

async function speak() {
  enter("speaking");
  if ((await voice.perform(scene)) && phase === "speaking") listen(true);
}

function complain({ message }) {
  [isCutOff, pushed] = [true, null];
  notify(message);
  reconnect();
}

function listen(justSpoke) {
  if (!scene.listening) return enter("waiting");
  const { table } = scene;
  // In the middle of a turn, those who play by voice may have no hand free to put results away.
  if (isReading && table.turn && microphone) redraw();
  const timing = { runsOn: scene.clock_runs_on, unseen: !table.seconds, onEnd: timeUp };
  clock.set(table.seconds ?? table.patience, timing);
  enter("listening", justSpoke);
  unattended = setTimeout(restMicrophone, UNATTENDED_MS);
}

/** An answer begun in time is in time, though the ears may not have noticed it yet. */
async function timeUp() {
  if (isTimingOut) return;
  const { step } = scene;
  isTimingOut = true;
  await ears.catchUp(!clock.canWait);
  isTimingOut = false;
  const hasBegun = ears.state === "hearing" || scene.is_typing;
  const isAnswering = composer.draft || (hasBegun && clock.canWait);
  if (phase === "listening" && step === scene.step && !isAnswering) {
    send(() => api.staySilent(step), { overtaken: "" });
  } else {
    attend();
  }
}

const isNews = (seen) => seen.run !== scene.run || seen.step > scene.step;
/** No other page has made a move since this one did, so it is still the one that speaks. */
const isByPhone = (seen) => seen.run === scene.run && seen.lead === scene.lead && isNews(seen);

/** Shows the table as it stands, and waits. `notice` is given if it has changed unseen. */
async function catchUp(notice, look = api.look) {
  try {
    const seen = await look();
    // Only by opening the skill can a new table learn of a saved game, or of her greeting.
    const isNew = seen.step === 0;
    const next = isNew ? await api.open(0) : seen;
    if (phase !== "loading" && (isNew || isNews(next))) {
      // Words in the field were for a question that has passed, and may have answered it.
      composer.draft = "";
      isCutOff = false;
      notify(isNew ? "" : notice);
    }
    show(next);
  } catch (error) {
    complain(error);
  }
  enter("waiting");
}

/** While a move is on its way, what is pushed may be its own answer, so that waits. */
function meetPush() {
  if (!pushed || phase === "sending") return;
  const seen = pushed;
  pushed = null;
  if (isCutOff) notify("");
  isCutOff = false;
  if (isByPhone(seen)) return followPhone(seen);
  if (!isNews(seen)) return seen.revision > scene.revision && amend(seen);
  const notice = phase === "waiting" ? "" : MOVED_ON;
  voice.hush();
  enter("sending");
  catchUp(notice);
}

const questionOf = ({ table }) =>
  JSON.stringify([table?.asking, table?.turn, table?.combination, table?.chain]);

function followPhone(seen) {
  // Half an answer would go to the next player, and hold their clock.
  const isOvertaken = composer.draft && !seen.table.lobby && questionOf(seen) !== questionOf(scene);
  if (isOvertaken) composer.draft = "";
  notify(isOvertaken ? OVERTAKEN : "");
  show(seen);
  if (phase === "waiting" || (phase === "speaking" && !seen.cues.length)) return;
  voice.hush();
  speak();
}

/** A change that she does not speak of stops neither her, the clock, the ears nor the typing. */
function amend(seen) {
  scene = seen;
  if (!isReading) drawSeats(scene.table ?? {}, scene);
  invitation.draw(scene);
  attend();
}

function start() {
  voice.allow();
  composer.draft = "";
  notify("");
  send(() => api.open(scene.step));
}

/** Words that never arrive are left in the field, to be sent again. Null is a whisper. */
function answer(words, spoken) {
  if (phase === "sending") return;
  const after = phase === "listening" || scene.clock_runs_on ? clock.spent : 0;
  composer.draft = "";
  notify("");
  if (words === null) return send(() => api.whisper(scene.step, after));
  send(() => api.say(scene.step, words, after, spoken), {
    onFailure: () => (composer.draft = words),
  });
}

function answerAloud(words) {
  hasFailed = false;
  answer(words, true);
}

/** A button sends an act. `label` is what the transcript shows for it, if anything. */
function touch(act, label = "") {
  voice.allow();
  notify("");
  if (!scene.table.lobby) composer.draft = ""; // half an answer would hold the next turn's clock
  return send(() => api.touch(scene.step, act, label));
}

function answerByHand(words) {
  voice.allow();
  if (words) {
    answer(words, false);
  } else if (phase === "speaking") {
    voice.hush();
    listen(false);
  } else if (phase === "waiting") {
    start();
  }
}

/** Nobody pays for it: the turn is asked again, at once or when the table is ready. */
function meetTrouble({ reason, passing }) {
  const isOnTheClock = Boolean(scene.table?.seconds) && ["speaking", "listening"].includes(phase);
  const triesAgain = passing && !hasFailed;
  hasFailed = true;
  if (triesAgain) return isOnTheClock ? start() : attend();
  microphone = false;
  mustStop = phase === "sending";
  notify(`${reason} You can still type your answers.`);
  if (!isOnTheClock) return attend();
  voice.hush();
  enter("waiting");
}

function useMicrophone(wanted) {
  if (wanted && ears.deafness) return meetTrouble(ears.deafness);
  microphone = wanted;
  hasFailed = false;
  notify("");
  attend();
}

function restMicrophone() {
  if (!microphone || scene.table.seconds !== null) return;
  useMicrophone(false);
  notify("The microphone went off after two quiet minutes. The game is still here.");
}

function useSpeech(local) {
  ears.shut();
  ears.keepReady(false);
  ears = new (local ? LocalEars : BrowserEars)(listener);
  voice.local = local;
  notify(ears.deafness ? `${ears.deafness.reason} You can still type your answers.` : "");
}

async function load() {
  // If the table cannot say, nothing may be sent to the browser's maker on a guess.
  const { local } = await api.speech().catch(() => ({ local: true }));
  offerSpeech(local, useSpeech);
  useSpeech(local);
  await loadSounds();
  await catchUp("", api.arrive);
  reconnect = follow("api/events", {
    onNews(seen) {
      pushed = seen;
      meetPush();
    },
    mayRest: () => phase === "waiting",
  });
}

const onPress = (id, act) => byId(id).addEventListener("click", act);
onPress("start-by-voice", () => {
  useMicrophone(true);
  if (microphone) start();
});
onPress("start-by-typing", () => {
  useMicrophone(false);
  composer.focus();
  start();
});
onPress("microphone", () => {
  voice.allow();
  useMicrophone(!microphone);
});
onPress("voice", () => {
  voice.on = !voice.on;
  attend();
});
document.addEventListener("visibilitychange", () => attend());
window.addEventListener("pagehide", () => voice.hush());

load();
