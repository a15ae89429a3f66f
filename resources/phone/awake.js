
// Keeps the screen on. Browsers deny the wake lock to plain HTTP, but stay awake for a video.

let wakeLock = null;
let silence = null;

function silentTrack() {
  silence = new (window.AudioContext || window.webkitAudioContext)();
  // With nothing playing into the track, WebKit starts the video only every other time.
  const [tone, volume] = [silence.createOscillator(), silence.createGain()];
  const track = silence.createMediaStreamDestination();
  volume.gain.value = 0;
  tone.connect(volume).connect(track);
  tone.start();
  return track.stream.getAudioTracks()[0];
}

// It must be called inside a tap, or the video may not play with sound.
function stayAwake() {
  if (navigator.wakeLock && (!wakeLock || wakeLock.released)) {
    navigator.wakeLock.request("screen").then((lock) => (wakeLock = lock), () => {});
  }
  const video = document.getElementById("awake");
  if (!video.srcObject) {
    const canvas = document.createElement("canvas");
    if (!canvas.captureStream) return;
    canvas.width = canvas.height = 16;
    const paint = () => canvas.getContext("2d").fillRect(0, 0, 16, 16);
    paint();
    setInterval(paint, 1000);
    const stream = canvas.captureStream();
    // WebKit stays awake only for a video with sound. Other browsers are spared it, since sound
    // can stop the guest's own music.
    if (navigator.vendor.startsWith("Apple")) {
      if (navigator.audioSession) navigator.audioSession.type = "ambient"; // mixes with music
      stream.addTrack(silentTrack());
      video.muted = false;
    }
    video.srcObject = stream;
  }
  if (silence && silence.state !== "running") silence.resume().catch(() => {});
  if (video.paused) video.play().catch(() => {});
}

for (const kind of ["touchend", "mouseup", "keyup"]) document.addEventListener(kind, stayAwake);
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
