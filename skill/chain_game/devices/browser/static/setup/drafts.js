// Names that are still being typed, by field. They outlast a redraw, and a reload.

const KEY = "drafts";
const FORGETTINGS = "forgettings";

/** A browser may refuse all storage, and then they last only as long as the page. */
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export const drafts = new Map(stored((it) => JSON.parse(it.getItem(KEY))));

/** Null puts it away. */
export function setDraft(key, text) {
  if (text === null) drafts.delete(key);
  else drafts.set(key, text);
  stored((it) => it.setItem(KEY, JSON.stringify([...drafts])));
}

let forgettings = stored((it) => it.getItem(FORGETTINGS));

/** True after "forget us", even one that this page slept through. */
export function isForgotten(scene) {
  const known = forgettings;
  forgettings = String(scene.forgettings);
  stored((it) => it.setItem(FORGETTINGS, forgettings));
  return Boolean(scene.table?.forgotten) || Number(known ?? Infinity) < scene.forgettings;
}

export const forgetDrafts = () => drafts.forEach((_, key) => setDraft(key, null));
