// Keeps the socket open, says so when it is not, and resumes from the last entry seen.

import { address, focus, onLook } from "./focus.js";

const PING_MS = 4000;
const PATIENCE_MS = 5000;
const SEAT_REMOVED = 1008;

const element = document.getElementById("socket");
const offline = document.getElementById("offline");
let connection;
let silence;

export const lastSeq = () => Number(document.getElementById("seq").value);

function say(message) {
  if (connection?.socket?.readyState === WebSocket.OPEN) connection.socket.send(message);
}

// A phone's socket can die without a close event, so silence is made into one.
function giveUp() {
  silence = null;
  connection.socket?.dispatchEvent(new CloseEvent("close", { code: 1006 }));
}

function ping() {
  say("ping");
  silence ??= setTimeout(giveUp, PATIENCE_MS);
}

function heard() {
  clearTimeout(silence);
  silence = null;
}

export function connect() {
  const on = (name, listener) => element.addEventListener(`htmx:ws:${name}`, (e) => listener(e.detail));
  on("before:connection", (detail) => {
    if (connection === detail.connection) return;
    connection = detail.connection;
    const [url] = connection.url.split("?");
    Object.defineProperty(connection, "url", { get: () => `${url}?after=${lastSeq()}&${address()}` });
  });
  on("after:connection", () => {
    heard();
    offline.hidden = true;
    say(JSON.stringify(focus));
  });
  on("after:message:incoming", () => {
    heard();
    element.dataset.state = "live";
    document.dispatchEvent(new Event("table:updated"));
  });
  on("close", ({ code }) => {
    heard();
    if (code === SEAT_REMOVED) location.reload();
    element.dataset.state = "offline";
    offline.hidden = false;
  });
  onLook(() => say(JSON.stringify(focus)));
  setInterval(ping, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || ping());
  // A page back from the browser's history has had its socket closed for good.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  htmx.process(element);
  htmx.trigger(element, "connect");
}
