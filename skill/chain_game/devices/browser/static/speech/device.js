// Keeps a phone or a tablet awake and audible, where its browser allows.

const UNATTENDED_MS = 300_000;

let lock = null; // a promise of it, or of null if it was refused
let isWanted = false;
let unattended;

/** A game played by voice touches nothing, so the screen would sleep. Each move renews this. */
export function keepAwake(wanted) {
  isWanted = wanted;
  clearTimeout(unattended);
  if (wanted) unattended = setTimeout(() => keepAwake(false), UNATTENDED_MS);
  holdLock();
}

function holdLock() {
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null));
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", holdLock);

/** An iPhone on silent mutes any other kind of session, and "playback" refuses the microphone. */
export function keepAudible(microphone) {
  const type = microphone ? "play-and-record" : "playback";
  if (navigator.audioSession && navigator.audioSession.type !== type) {
    navigator.audioSession.type = type;
  }
}
