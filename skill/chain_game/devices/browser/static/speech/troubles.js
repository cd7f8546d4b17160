// Why the page cannot listen, and what to do about it. A passing trouble is worth one more try.

const lasting = (reason) => ({ reason, passing: false });
const passing = (reason) => ({ reason, passing: true });

export const NO_MICROPHONE = lasting("No microphone was found. Plug one in and try again.");
export const UNPLUGGED = lasting("The microphone was unplugged. Plug it in and carry on.");
export const WILL_NOT_OPEN = lasting(
  "The microphone won't open. Close anything else that is using it, and try again.",
);
export const MUTE = lasting(
  "The microphone gives only silence. Unmute it, and allow it in the system's privacy settings.",
);
export const BLOCKED = lasting(
  window.isSecureContext
    ? "The microphone is blocked for this page. Allow it in the address bar and try again."
    : "Browsers allow the microphone only on localhost or over HTTPS. Open the table there.",
);
export const NO_RECOGNITION = lasting("This browser has no speech recognition. Try another.");
export const SWITCHED_OFF = lasting(
  "Speech recognition is switched off. Switch on dictation in the device's settings.",
);
export const NO_SERVICE = passing(
  "The browser can't reach its speech service. Check the connection.",
);
export const BROKEN = passing(
  "Speech recognition isn't working. Check that dictation and the microphone are allowed.",
);
export const STALLED = passing("The microphone gives no sound. Check that it is working.");
