// What has been put in fields that save themselves. This browser keeps each edit until the server has it.

import { ask, withField } from "./commands.js";
import { lastSeq } from "../page/socket.js";

// The address names the seat, so no other seat that uses this browser finds them.
const SHELF = `tablee:edit:${location.pathname}:`;
const table = document.getElementById("table");
const sending = new Set();
const savedAt = new Map();

/* By the id of their field. An edit has:
   - `fields`, as its form would post them, and a `key` that is new each time they change;
   - `expected` and `since`: the value that it replaces, and the last entry seen when it began;
   - `attempt`: what was sent and got no answer, to be sent again as it was;
   - `isLate` once it has had to wait, and a `refusal` until its author settles it. */
export const edits = new Map();

const tell = (type, detail) => document.dispatchEvent(new CustomEvent(`edit:${type}`, { detail }));
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// A browser that refuses storage still keeps them until the page closes.
function stored(use) {
  try {
    if (!table.dataset.preview) use(localStorage);
  } catch {}
}

export function update(edit, change) {
  edits.set(edit.id, Object.assign(edit, change));
  stored((storage) => storage.setItem(SHELF + edit.id, JSON.stringify(edit)));
  tell("changed");
  return edit;
}

export function write(id, fields, about, expected) {
  const edit = edits.get(id) ?? { id, expected, since: Math.max(lastSeq(), savedAt.get(id) ?? 0) };
  const isSame = JSON.stringify(fields) === JSON.stringify(edit.fields);
  return isSame ? edit : update(edit, { fields, key: newKey(), ...about });
}

export function forget(edit) {
  edits.delete(edit.id);
  // Another tab may have put its own edit of that field there.
  stored((storage) => storage.getItem(SHELF + edit.id)?.includes(edit.key) && storage.removeItem(SHELF + edit.id));
  tell("changed");
}

// An edit waits for the one before it, whose value is the one that it expects to replace.
export async function save(edit) {
  if (sending.has(edit)) return;
  sending.add(edit);
  update(edit, { refusal: null, attempt: edit.attempt ?? { fields: edit.fields, key: edit.key, text: edit.text } });
  const { attempt } = edit;
  const reply = await deliver(edit);
  sending.delete(edit);
  if (edits.get(edit.id) !== edit) return;
  if (reply.isPassing) return update(edit, { isLate: true });
  const [isLatest, isStale] = [attempt.key === edit.key, "current" in reply];
  update(edit, { attempt: null });
  if (reply.ok) {
    savedAt.set(edit.id, reply.seq);
    update(edit, { expected: attempt.text, since: reply.seq, isLate: false });
    if (isLatest) forget(edit);
    tell("saved", { edit, sent: attempt.text, isShown: lastSeq() >= reply.seq });
  } else if (isLatest || isStale) {
    if (isStale) Object.assign(edit, { expected: String(reply.current), since: reply.since });
    update(edit, { refusal: { ...reply, key: edit.key } });
    return tell("refused", edit);
  }
  if (!isLatest && !edit.isOpen) save(edit);
}

export const insist = (edit, field) => save(update(edit, { fields: withField(edit.fields, field) }));

// The server spots that somebody else has changed the field: by its old value where the command takes one.
function deliver({ attempt: { fields, key }, name, expected, since, isLate }) {
  if (name === "value") return ask([...fields, ["expected", expected]], key);
  return ask(fields, key, name || isLate ? { Since: since } : {});
}

stored((storage) => {
  for (const name of Object.keys(storage).filter((each) => each.startsWith(SHELF))) {
    const edit = JSON.parse(storage.getItem(name));
    edits.set(edit.id, { ...edit, isLate: true, isOpen: false });
  }
});
