// The browser's own voice.

import { wait } from "../wait.js";

const SLOWEST_CHARACTERS_A_SECOND = 7;
const SLOWEST_START_SECONDS = 3;

export const hushBrowser = () => window.speechSynthesis?.cancel();

/** Resolves to false if the browser could not speak. */
export async function utter(sentence, locale, signal) {
  if (!window.speechSynthesis) return false;
  const utterance = new SpeechSynthesisUtterance(sentence);
  utterance.lang = locale;
  utterance.voice = deviceVoice(locale);
  const ended = new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
  });
  speechSynthesis.speak(utterance);
  // Some browsers never report the end.
  const longest = SLOWEST_START_SECONDS + sentence.length / SLOWEST_CHARACTERS_A_SECOND;
  const spoken = await Promise.race([ended, wait(longest, signal)]);
  if (spoken === undefined && !signal.aborted) hushBrowser();
  return spoken !== false;
}

/** The device's own voice, if it speaks this English. Otherwise the browser chooses. */
function deviceVoice(locale) {
  const fits = (voice) => voice.default && voice.localService && voice.lang === locale;
  return speechSynthesis.getVoices().find(fits) ?? null;
}
