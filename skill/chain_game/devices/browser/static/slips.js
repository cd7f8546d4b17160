// A press that comes just after the page has changed was aimed at what was there before.

const SETTLING_MS = 600;

let changed = -Infinity;

export const settle = () => (changed = performance.now());
export const isSettled = () => performance.now() - changed >= SETTLING_MS;

/** A slow double click is known by its count. A double tap has none, and is known by its haste. */
export const unlessSlip = (act) => (event) => event.detail <= 1 && isSettled() && act();

// A key that is held down would answer one question after another.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
