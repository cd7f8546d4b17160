// Tells the table what the page is doing, and what has gone wrong.

import { byId } from "./dom.js";

const BY_PHASE = {
  loading: "One moment",
  waiting: "Not listening",
  sending: "One moment",
  speaking: "Alexa is speaking",
};
const BY_EARS = { shut: "Your go", opening: "Opening the microphone", open: "Listening" };

export function drawStatus({ phase, ears, secret, draft, microphone, voice }) {
  document.body.dataset.phase = phase;
  document.body.dataset.ears = ears.state;
  const overheard = !secret && ears.words ? `“${ears.words}”` : BY_EARS.open;
  byId("status").textContent = BY_PHASE[phase] ?? BY_EARS[ears.state] ?? overheard;
  byId("start").hidden = phase !== "waiting";
  byId("speech").hidden = phase !== "waiting";
  byId("send").textContent = phase === "speaking" && !draft ? "Skip" : "Say";
  byId("microphone").setAttribute("aria-pressed", microphone);
  byId("voice").setAttribute("aria-pressed", voice);
}

export function nameStartButtons(midGame) {
  const verb = midGame ? "Carry on" : "Play";
  byId("start-by-voice").textContent = `${verb} by voice`;
  byId("start-by-typing").textContent = `${verb} by typing`;
}

/** Says where speech goes, and gives the choice if there is one. */
export function offerSpeech(hasLocal, useLocal) {
  const choice = byId("browser-speech");
  choice.checked = choice.disabled = !hasLocal;
  byId("speech-stays").hidden = !hasLocal;
  choice.onchange = () => {
    byId("speech-stays").hidden = choice.checked;
    useLocal(!choice.checked);
  };
}

export function notify(notice) {
  byId("notice").textContent = notice;
}
