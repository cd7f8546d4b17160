// Keeps the screen on, where the phone allows it.

let video;

/** Browsers keep the wake lock for HTTPS, but many also stay awake for a video that is playing. */
function playVideo() {
  if (!video) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
    video.srcObject = canvas.captureStream();
    video.setAttribute("aria-hidden", "true");
    canvas.getContext("2d").fillRect(0, 0, 2, 2);
    document.body.prepend(video);
  }
  return video.play();
}

export function keepAwake() {
  let lock;
  async function hold() {
    if (document.hidden || lock?.released === false) return;
    try {
      lock = await (navigator.wakeLock ? navigator.wakeLock.request("screen") : playVideo());
    } catch {
      // A phone that sleeps keeps its seat.
    }
  }
  document.addEventListener("visibilitychange", hold);
  document.addEventListener("click", hold); // some allow it only after a touch
  hold();
}
