// Every request is answered, or throws an error that the table can be shown.

const UNREACHABLE = "The game can't be reached. Is “chain-game table” still running?";
const PATIENCE_MS = 30_000;

async function ask(path, options = {}, read = (response) => response.json()) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { ...options, signal: patience.signal });
    answer = await (response.ok ? read(response) : response.json());
  } catch (cause) {
    throw new Error(UNREACHABLE, { cause });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const post = (path, type, body) =>
  ask(path, { method: "POST", headers: { "Content-Type": type }, body });
const move = (path, fields) => post(path, "application/json", JSON.stringify(fields));

export const look = () => ask("scene");
export const open = (step) => move("open", { step });
export const say = (step, text, after, spoken) => move("say", { step, text, after, spoken });
export const touch = (step, act, label) => move("act", { step, act, label });
export const staySilent = (step) => move("silence", { step });

export const speech = () => ask("speech");
export const sounds = () => ask("sounds");
export const hear = (query, pcm) => post(`hear?${new URLSearchParams(query)}`, "audio/pcm", pcm);
export const whisper = (step, after) => move("whisper", { step, after });
export const voice = (step, cue) =>
  ask(`voice?step=${step}&cue=${cue}`, {}, (response) => response.arrayBuffer());
