// The table's requests.

import { requests } from "./requests.js";

const UNREACHABLE = "The game can't be reached. Is “chain-game table” still running?";
const { ask, post, move } = requests("api", UNREACHABLE);

export const isStale = (error) => error.status === 409;

export const look = () => ask("scene");
export const arrive = () => move("arrive");
export const open = (step) => move("open", { step });
export const say = (step, text, after, spoken) => move("say", { step, text, after, spoken });
export const touch = (step, act, label) => move("act", { step, act, label });
export const staySilent = (step) => move("silence", { step });
export const preview = (contents, list) =>
  post(`preview?contents=${contents}`, "application/octet-stream", list);

export const invite = (step) => move("invite", { step });
export const uninvite = () => move("uninvite");
export const free = (player) => move("free", { player });

export const speech = () => ask("speech");
export const sounds = () => ask("sounds");
/** If a phone has just moved the game on, that is no fault of the microphone's. */
export const hear = (query, pcm) =>
  post(`hear?${new URLSearchParams(query)}`, "audio/pcm", pcm).catch((error) => {
    if (isStale(error)) return { hearing: false };
    throw error;
  });
export const whisper = (step, after) => move("whisper", { step, after });
export const voice = (step, cue) =>
  ask(`voice?step=${step}&cue=${cue}`, {}, (response) => response.arrayBuffer());
