"use strict";

// The connection to the app: a WebSocket, or plain HTTP where that hangs.

// A touch reaches this script some time after it landed. An answer to a ping says that no earlier
// touch is to come, so it waits this long for any that is on its way.
const HOLD_MS = 40;
const SILENT_MS = 3000;
const RETRY_MS = 500;
const RETRY_REFUSED_MS = 3000;
const SOCKET_PATIENCE_MS = 800;
const REPEAT_MS = 5000; // the server takes no older tap
const MOST_REQUESTS = 4; // a browser opens six connections to one server, and the stream takes one
const TOKEN_KEY = "halli-qt";

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function ownToken() {
  // Storage is kept for one port, and a cookie for all. History outlasts a reload without either.
  let kept = history.state;
  try {
    const cookie = document.cookie.match(`${TOKEN_KEY}=(\\w+)`);
    kept = (cookie && cookie[1]) || localStorage.getItem(TOKEN_KEY) || kept;
  } catch (forbidden) {}
  const token = /^[0-9a-f]{32}$/.test(kept) ? kept : randomId();
  keepToken(token);
  return token;
}

function keepToken(token) {
  history.replaceState(token, "");
  try {
    document.cookie = `${TOKEN_KEY}=${token}; path=${location.pathname}; max-age=31536000`;
    localStorage.setItem(TOKEN_KEY, token);
  } catch (forbidden) {}
}

let hangingSocket = null;

// Gives an open WebSocket, or null if none opens soon.
function openSocket() {
  // Closing one that is still connecting can break all later ones in Safari, so it is left to hang.
  if (hangingSocket && hangingSocket.readyState === WebSocket.CONNECTING) return null;
  const socket = (hangingSocket = new WebSocket(`ws://${location.host}${location.pathname}`));
  return new Promise((resolve) => {
    const patience = setTimeout(() => {
      socket.onopen = () => socket.close();
      resolve(null);
    }, SOCKET_PATIENCE_MS);
    socket.onclose = () => resolve(null);
    socket.onopen = () => {
      clearTimeout(patience);
      resolve(socket);
    };
  });
}

// Each of the two ways returns a function that sends one message. Both end when `signal` aborts.
function overSocket(socket, signal, hear, fail) {
  socket.onmessage = (event) => signal.aborted || hear(...JSON.parse(event.data));
  socket.onclose = fail;
  signal.addEventListener("abort", () => socket.close());
  return (text) => socket.readyState === WebSocket.OPEN && socket.send(text);
}

function overHttp(signal, hear, fail) {
  const events = new EventSource(`${location.pathname}/hear`);
  let [stream, unconfirmed, confirmed, posted, requests] = ["", [], 0, 0, 0];
  // No request waits for the one before it, so each repeats all that is not confirmed yet.
  const post = () => {
    const end = confirmed + unconfirmed.length;
    if (!stream || posted === end || requests >= MOST_REQUESTS) return;
    const messages = unconfirmed.map((text) => `&m=${encodeURIComponent(text)}`).join("");
    const address = `${location.pathname}/say?stream=${stream}&from=${confirmed}${messages}`;
    [posted, requests] = [end, requests + 1];
    fetch(address, { cache: "no-store", signal }).then((response) => {
      if (!response.ok) return; // the stream says why, and then ends
      unconfirmed.splice(0, end - confirmed);
      [confirmed, requests] = [Math.max(confirmed, end), requests - 1];
      post();
    }, fail);
  };
  events.onmessage = (event) => {
    const [kind, detail] = JSON.parse(event.data);
    if (kind === "stream") stream = detail;
    else hear(kind, detail);
    post();
  };
  events.onerror = fail;
  signal.addEventListener("abort", () => events.close());
  return (text) => {
    unconfirmed.push(text);
    post();
  };
}

class Line {
  // `listener` gets each message that is meant for the page, and "offline" when the line breaks.
  constructor(listener) {
    this.listener = listener;
    this.token = ownToken();
    this.earlierNumber = null;
    this.socketWasMute = false;
    this.attempt = this.send = null;
    this.beginVisit();
    setInterval(() => this.keepConnected(), 100);
    // A locked phone's clock may stop, so it leaves at once and is measured anew when it is back.
    document.addEventListener("visibilitychange", () => {
      if (this.attempt) this.disconnect(0);
      this.beginVisit();
      this.keepConnected();
    });
  }

  beginVisit() {
    this.visit = randomId();
    this.wasIn = false; // only then does the server know this visit's clock
    this.recent = [];
    this.retryAt = this.retryAt === Infinity ? Infinity : 0;
  }

  tap(control, at) {
    this.say([control, at], [control, at, "repeated"]);
  }

  // A stalled connection swallows messages, so the next one repeats those of the last seconds.
  say(message, repeat = message) {
    const at = performance.now();
    this.recent = this.recent.filter((one) => at - one.at < REPEAT_MS);
    this.recent.push({ at, text: JSON.stringify(repeat) });
    if (this.send) this.send(JSON.stringify(message));
  }

  connectAs(earlierNumber) {
    this.earlierNumber = earlierNumber;
    this.disconnect(0);
  }

  keepConnected() {
    if (this.attempt && performance.now() - this.heardAt > SILENT_MS) this.disconnect(0);
    if (!this.attempt && !document.hidden && performance.now() >= this.retryAt) this.connect();
  }

  async connect() {
    const { signal } = (this.attempt = new AbortController());
    const fail = () => signal.aborted || this.disconnect(RETRY_MS);
    const hear = (kind, detail) => this.hear(kind, detail);
    this.heardAt = performance.now();
    try {
      // Chromium delays each WebSocket for longer after every one that fails, so none is tried
      // until the server has answered a plain request.
      const answer = await fetch(`${location.pathname}/say`, { cache: "no-store", signal });
      if (answer.status === 404) return this.hear("refused", "outdated");
      this.heardAt = performance.now();
      const socket = this.socketWasMute ? null : await openSocket();
      if (signal.aborted) return socket && socket.close();
      this.socketWasMute = Boolean(socket); // until it has said something
      this.send = socket ? overSocket(socket, signal, hear, fail) : overHttp(signal, hear, fail);
    } catch (unreachable) {
      return fail();
    }
    this.send(JSON.stringify(["hello", this.token, this.visit, this.earlierNumber]));
    for (const { at, text } of this.recent) if (performance.now() - at < REPEAT_MS) this.send(text);
  }

  hear(kind, detail) {
    const [at, send] = [performance.now(), this.send];
    [this.heardAt, this.socketWasMute] = [at, false];
    if (kind === "ping") {
      const answer = () => JSON.stringify(["pong", detail, at, performance.now() - at]);
      setTimeout(() => send === this.send && send(answer()), HOLD_MS);
      return;
    }
    if (kind === "view") this.wasIn = true;
    if (kind === "refused" && detail === "removed") keepToken(""); // a new scan is a new phone
    if (kind === "places" || (kind === "refused" && detail !== "connecting")) {
      [this.wasIn, this.recent] = [false, []];
      this.disconnect(["removed", "elsewhere"].includes(detail) ? Infinity : RETRY_REFUSED_MS);
    }
    this.listener(kind, detail);
  }

  disconnect(retryInMs) {
    if (this.attempt) this.attempt.abort();
    [this.attempt, this.send, this.retryAt] = [null, null, performance.now() + retryInMs];
    this.listener("offline");
  }
}
