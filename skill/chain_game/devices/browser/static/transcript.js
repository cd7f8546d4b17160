// What has been said. Only new lines are added, so a screen reader reads each once.

import { byId, element } from "./dom.js";

const log = byId("transcript");
let shown = new Map();

const showLatest = () => (log.scrollTop = log.scrollHeight);
new ResizeObserver(showLatest).observe(log);

export function drawTranscript(lines) {
  const keyed = lines.map((line) => [JSON.stringify(line), line]);
  const wanted = new Map(keyed.map(([key, line]) => [key, shown.get(key) ?? drawLine(line)]));
  for (const [key, drawn] of shown) if (!wanted.has(key)) drawn.remove();
  for (const [key, drawn] of wanted) if (!shown.has(key)) log.append(drawn);
  shown = wanted;
  showLatest();
}

function drawLine({ by, text, player, horn }) {
  return element(
    "p",
    ["line", by, horn && "horn", text === null && "secret"],
    element("b", "speaker", by === "alexa" ? "Alexa" : (player ?? "You"), horn && " · Honk!"),
    " ",
    text ?? "Kept secret",
  );
}
