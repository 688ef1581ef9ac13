// Posts commands, once each, and shows why when one is refused.

import { showRefusal } from "./notices.js";
import { lastSeq } from "./socket.js";

const DOUBLE_TAP_MS = 600;
const TIMEOUT_MS = 10000;
const table = document.getElementById("table");
let acknowledged = 0;
let last = {};

export const send = (command) => post([["command", JSON.stringify(command)]]).then(({ ok }) => ok);

// Resolves to the server's reply, with `ok`. `onDone` also runs if the GM insists and it passes.
export async function post(fields, form = null, onDone = () => {}) {
  const reply = table.dataset.preview ? { message: table.dataset.preview } : await ask(fields);
  if (reply.ok) onDone();
  else showRefusal(reply, form, (field) => post(insisting(fields, field), form, onDone));
  return reply;
}

async function ask(fields) {
  const body = new URLSearchParams(fields);
  const attempt = (last = attemptFor(body.toString()));
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const headers = { "Idempotency-Key": attempt.key };
    const response = await fetch(table.dataset.commands, { method: "POST", headers, body, signal: patience.signal });
    const reply = await response.json();
    acknowledged = Math.max(acknowledged, reply.seq ?? 0);
    attempt.answeredAt = performance.now();
    return { ...reply, ok: response.ok };
  } catch {
    return { message: table.dataset.unreachable };
  }
}

// The key names what was asked and on which state, so two tabs, a double tap or a retry share it.
function attemptFor(body) {
  const again = last.body === body && !(performance.now() - last.answeredAt > DOUBLE_TAP_MS);
  return again ? last : { body, key: `${Math.max(lastSeq(), acknowledged)}-${digest(body)}` };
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
