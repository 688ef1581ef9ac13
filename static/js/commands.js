// Posts commands, once each, and shows why when one is refused.

import { showRefusal } from "./notices.js";
import { caughtUp, lastSeq } from "./socket.js";

const DOUBLE_TAP_MS = 400;
const TIMEOUT_MS = 10000;
const table = document.getElementById("table");
let acknowledged = 0;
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
export async function post(fields, form = null, onDone = () => {}) {
  const reply = table.dataset.preview ? { message: table.dataset.preview } : await ask(fields);
  if (reply.ok) onDone();
  else showRefusal(reply, form, (field) => post(insisting(fields, field), form, onDone));
  return reply;
}

// One at a time, so that commands arrive in the order in which they were given.
function ask(fields) {
  const body = new URLSearchParams(fields);
  const attempt = (last = attemptFor(body.toString()));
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

async function deliver(body, attempt, signal) {
  // The key names what was asked and on which state, so two tabs share it too.
  attempt.key ??= `${Math.max(lastSeq(), acknowledged)}-${digest(attempt.body)}`;
  try {
    const headers = { "Idempotency-Key": attempt.key };
    const response = await fetch(table.dataset.commands, { method: "POST", headers, body, signal });
    const reply = await response.json();
    acknowledged = Math.max(acknowledged, reply.seq ?? 0);
    attempt.answered = true;
    return { ...reply, ok: response.ok };
  } catch {
    return { message: table.dataset.unreachable };
  }
}

function digest(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

function insisting(fields, field) {
  const insist = (command) => JSON.stringify({ ...JSON.parse(command), [field]: true });
  return fields.map(([name, value]) => [name, name === "command" ? insist(value) : value]);
}
