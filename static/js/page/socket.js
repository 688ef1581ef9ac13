// Keeps the socket open, says so when it is not, and resumes from the last entry seen.

import { focus, onLook } from "./focus.js";
import { notify } from "./notices.js";

const PING_MS = 4000;
const PATIENCE_MS = 5000;
const SEAT_REMOVED = 1008;
const TRY_LATER = 1013;

const element = document.getElementById("socket");
const offline = document.getElementById("offline");
let connection;
let silence;

export const lastSeq = () => Number(document.getElementById("seq").value);
// After a restore, the same numbers are given to other entries. Their stamps tell them apart.
export const lastStamp = () => document.getElementById("seq").dataset.stamp;
export const isOffline = () => !offline.hidden;

// A reply can outrun its push. A command that changes nothing on the page gets none.
export async function caughtUp(seq) {
  for (let waits = 0; lastSeq() < seq && waits < 50; waits++) await new Promise((done) => setTimeout(done, 20));
}

// With the whole focus, the first push already has the options that were set before the gap.
// A pasted text would make the address too long for a proxy, and follows once the socket is open.
function resumption() {
  return new URLSearchParams({ after: lastSeq(), stamp: lastStamp(), preview: focus.preview ?? "", focus: JSON.stringify({ ...focus, pasted: "" }) });
}

export function say(message) {
  if (connection?.socket?.readyState === WebSocket.OPEN) connection.socket.send(message);
}

// A phone's socket can die without a close event, so silence is made into one.
function giveUp() {
  silence = null;
  connection.socket?.dispatchEvent(new CloseEvent("close", { code: 1006 }));
}

function ping() {
  // Between two attempts there is nothing to wait for, and the next must get all of its time.
  if (connection?.socket?.readyState === WebSocket.CLOSED) return;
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
    // Only a removed seat is final: a proxy may close an idle socket with any code, even "normal".
    connection.config.reconnectCodes = { includes: (code) => code !== SEAT_REMOVED };
    const [url] = connection.url.split("?");
    Object.defineProperty(connection, "url", { get: () => `${url}?${resumption()}` });
  });
  on("after:connection", () => {
    heard();
    offline.hidden = true;
    connection.socket.addEventListener("close", ({ code, reason }) => code === TRY_LATER && reason && notify(reason));
    say(JSON.stringify(focus));
  });
  on("after:message:incoming", () => {
    heard();
    element.dataset.state = "live";
    document.dispatchEvent(new Event("table:updated"));
  });
  on("close", ({ code }) => {
    heard();
    // A page that is posting a form may be why the seat has gone, and has somewhere else to go.
    if (code === SEAT_REMOVED && !document.querySelector("form[data-sent]")) location.reload();
    element.dataset.state = "offline";
    offline.hidden = false;
    document.dispatchEvent(new Event("table:lost"));
  });
  onLook(() => say(JSON.stringify(focus)));
  setInterval(ping, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || ping());
  // A page back from the browser's history has had its socket closed for good.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  htmx.process(element);
  htmx.trigger(element, "connect");
}
