/** Resolves after so many seconds, or as soon as `signal` aborts. */
export function wait(seconds, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    setTimeout(resolve, 1000 * seconds);
    signal.addEventListener("abort", resolve);
  });
}
