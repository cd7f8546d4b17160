// The table pushes each change. This keeps the line open, through sleep and lost connections.

const RETRY_MS = 1500;
const SILENCE_MS = 25_000; // the table sends a heartbeat every ten seconds

/**
 * `onNews` is given each value, and null ends the feed. Gives a function that connects afresh.
 * A browser has few connections to share, so a hidden page gives up its own if it `mayRest`.
 */
export function follow(url, { onNews, onLost = () => {}, mayRest = () => true }) {
  let source, timer;
  let hasEnded = false;
  const isResting = () => hasEnded || (document.hidden && mayRest());

  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect() {
    clearTimeout(timer);
    source?.close();
    if (isResting()) return;
    source = new EventSource(url);
    connectIn(SILENCE_MS);
    source.addEventListener("beat", () => connectIn(isResting() ? 0 : SILENCE_MS));
    source.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      hasEnded = news === null;
      hasEnded ? connect() : connectIn(SILENCE_MS);
      onNews(news);
    };
    source.onerror = () => {
      source.close();
      connectIn(RETRY_MS);
      onLost(() => (hasEnded = true));
    };
  }

  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  connect();
  return connect;
}
