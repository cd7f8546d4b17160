// Notices what happens without this page: another window's moves, "forget us", or a restart.

import * as api from "./api.js";

const EVERY_MS = 3000;

/** `current` gives the page's scene, or false while a move is on its way. */
export function keepLookout(current, onSight) {
  let isLooking = false;
  async function look() {
    const known = current();
    if (!known || isLooking || document.hidden) return;
    isLooking = true;
    const seen = await api.look().catch(() => null);
    isLooking = false;
    // A move made meanwhile is newer than what was seen.
    if (seen && current() === known) onSight(seen);
  }
  setInterval(look, EVERY_MS);
  document.addEventListener("visibilitychange", look);
}
