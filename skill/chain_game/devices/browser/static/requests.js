// Every request is answered, or throws an error that can be shown. A refusal has its `status`.

const PATIENCE_MS = 30_000;

/** For requests to paths under `root`. `unreachable` is the error when no answer comes. */
export function requests(root, unreachable) {
  async function ask(path, options = {}, read = (response) => response.json()) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    let response, answer;
    try {
      response = await fetch(`${root}/${path}`, { ...options, signal: patience.signal });
      answer = await (response.ok ? read(response) : response.json());
    } catch (cause) {
      throw new Error(unreachable, { cause });
    } finally {
      clearTimeout(timer);
    }
    if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
    return answer;
  }
  const post = (path, type, body) =>
    ask(path, { method: "POST", headers: { "Content-Type": type }, body });
  const move = (path, fields = {}) => post(path, "application/json", JSON.stringify(fields));
  return { ask, post, move };
}
