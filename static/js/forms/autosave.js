// When a field that saves itself is sent: once it is left, and again until the table answers.

import { edits, forget, save, update, write } from "./edits.js";
import { isTyped } from "../page/morph.js";
import { clearRefusal } from "../page/notices.js";
import { isOffline } from "../page/socket.js";
import { about, boxOf, formOf, idOf, isLive } from "./unsaved.js";

const IDLE_MS = 3000;
const SLOW_MS = 2000;
let idle;

// Returns the form's edit, unless there is nothing to save.
function record(control, isOpen) {
  const { form } = control;
  const [id, box] = [idOf(form), boxOf(form)];
  const earlier = edits.get(id);
  if (control === box && box.value === box.defaultValue && !earlier?.attempt) {
    if (earlier) forget(earlier);
    return null;
  }
  const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const edit = write(id, fields, about(form), box?.defaultValue);
  return update(edit, { isOpen, isLate: edit.isLate || isOffline() });
}

function send(edit) {
  save(update(edit, { isOpen: false }));
  const { key } = edit;
  setTimeout(() => edits.get(edit.id)?.attempt?.key === key && update(edit, { isLate: true }), SLOW_MS);
}

// After a refusal, it is for the writer to say that their text stands.
function sendAll(isDue) {
  for (const edit of edits.values()) if (!edit.refusal && isDue(edit)) send(edit);
}

document.addEventListener("input", ({ target }) => {
  if (!isLive(target.form) || !isTyped(target)) return;
  const edit = record(target, true);
  // A conflict stays on show, since typing on is no sign of having read it.
  if (edit?.refusal && !("current" in edit.refusal)) update(edit, { refusal: null });
  // A note is written for minutes on end, so it does not wait for its box to be left.
  clearTimeout(idle);
  if (target.matches(".note textarea")) idle = setTimeout(() => sendAll((each) => each === edit), IDLE_MS);
});

document.addEventListener("change", ({ target }) => {
  const edit = isLive(target.form) && record(target, false);
  if (!edit || edit.refusal?.key === edit.key) return;
  clearRefusal(target.form);
  send(edit);
});

// Enter confirms what was refused.
document.addEventListener("submit", ({ target }) => {
  const edit = isLive(target) && edits.get(idOf(target));
  if (!edit) return;
  clearRefusal(target);
  send(edit);
});

// On iOS, a tap on a button does not leave the box.
document.addEventListener("click", ({ target }) => target.closest("button") && sendAll((edit) => edit.isOpen), { capture: true });
document.addEventListener("visibilitychange", () => sendAll((edit) => edit.isOpen));

// The table has been heard, so what was waiting for it can go. So can the text of a box that is gone.
document.addEventListener("table:updated", () => {
  sendAll((edit) => edit.isLate || (edit.isOpen && !formOf(edit)?.contains(document.activeElement)));
});

document.addEventListener("table:lost", () => {
  for (const edit of edits.values()) update(edit, { isLate: true });
});
