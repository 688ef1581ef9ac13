// Posts commands, once each, and shows why when one is refused.

import { focus } from "../page/focus.js";
import { showRefusal } from "../page/notices.js";
import { caughtUp, lastStamp } from "../page/socket.js";

const DOUBLE_TAP_MS = 400;
const TIMEOUT_MS = 10000;
const BUSY = [429, 503];
const table = document.getElementById("table");
let done = { count: 0 };
let last = {};
let queue = Promise.resolve();

export const send = (command) => post([["command", JSON.stringify(command)]]).then(({ ok }) => ok);

// Like `send`, but waits until the page shows the result, so that a sketch gives way without a blink.
export async function commit(command) {
  const { ok, seq } = await post([["command", JSON.stringify(command)]]);
  await caughtUp(seq);
  return ok;
}

// Resolves to the server's reply, with `ok`. `onDone` also runs if the GM insists and it passes.
// Any dice that it rolls are for whoever the chat box speaks to.
export async function post(fields, form = null, onDone = () => {}) {
  const reply = await ask(focus.to ? withField(fields, "heard_by", focus.to) : fields);
  if (reply.aiming) import("../board/tools/aim.js").then(({ begin }) => begin(reply.aiming), () => showRefusal({ message: table.dataset.unreachable }));
  else if (reply.ok) onDone();
  else showRefusal(reply, form, (field) => post(withField(fields, field), form, onDone));
  return reply;
}

// One at a time, so that commands arrive in the order in which they were given.
// A reply that `isPassing` says nothing of the command, which can be sent again under the same key.
export function ask(fields, key = "", headers = {}) {
  if (table.dataset.preview) return { message: table.dataset.preview };
  const body = new URLSearchParams(fields);
  const attempt = key ? { key, headers } : (last = attemptFor(body.toString()));
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  return (queue = queue.then(() => deliver(body, attempt, patience.signal)));
}

// A double tap is one attempt, and so is a retry of what got no answer.
function attemptFor(body) {
  const now = performance.now();
  const again = last.body === body && (!last.answered || now - last.at < DOUBLE_TAP_MS);
  return again ? last : { body, at: now };
}

// The last entry on show, and how many commands have passed since: a reply can outrun its push.
function state() {
  if (done.since !== lastStamp()) done = { since: lastStamp(), count: 0 };
  return done;
}

async function deliver(body, attempt, signal) {
  const before = state();
  // The key names what was asked and on which state, so two tabs share it too.
  attempt.key ??= `${before.since}-${before.count}-${digest(attempt.body)}`;
  try {
    const headers = { ...attempt.headers, "Idempotency-Key": attempt.key };
    const response = await fetch(table.dataset.commands, { method: "POST", headers, body, signal });
    const reply = await response.json();
    if (response.ok) before.count++;
    attempt.answered = true;
    return { ...reply, ok: response.ok, isPassing: BUSY.includes(response.status) };
  } catch {
    return { message: table.dataset.unreachable, isPassing: true };
  }
}

document.addEventListener("table:updated", state);

function digest(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function withField(fields, field, setting = true) {
  const set = (command) => JSON.stringify({ ...JSON.parse(command), [field]: setting });
  return fields.map(([name, value]) => [name, name === "command" ? set(value) : value]);
}
