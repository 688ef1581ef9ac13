// Shows each edit that the server does not have: in its field, and in a list that is on every tab.

import { edits, forget, insist, save } from "./edits.js";
import { isTyped } from "../page/morph.js";
import { clearErrors, markRefusal, showRefusal } from "../page/notices.js";

const list = document.getElementById("unsaved");
const rows = new Map();
const refused = new WeakSet();

export const isLive = (form) => form?.matches("[data-live]");
const liveForms = () => [...document.querySelectorAll("form[data-live]")];
const wordsOf = (node) => (node?.value ?? node?.textContent ?? "").trim();

// Not the form's own id: one drawer serves every scene under the same ids.
export const idOf = (form) => `${form.querySelector("[name]:not([name=command])")?.name} ${form.elements.command.value}`;
export const formOf = (edit) => [document.activeElement?.form, ...liveForms()].find((form) => isLive(form) && idOf(form) === edit.id);
export const boxOf = (form) => [...form.elements].find(isTyped);

// What the list has to say of an edit once its form is out of sight.
export function about(form) {
  const box = boxOf(form);
  const owner = form.closest(".sheet, .note, [role=dialog]")?.querySelector(".title [name=value], .name, h2");
  const field = wordsOf(form.querySelector("label > span, legend")) || box?.getAttribute("aria-label");
  return { name: box?.name, text: box?.value, label: [wordsOf(owner), field].filter(Boolean).join(" · ") };
}

function fill(form, { fields }) {
  for (const control of form.elements) {
    const values = fields.filter(([name]) => name === control.name).map(([, value]) => value);
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = values.includes(control.value);
    else if ((isTyped(control) || control.matches("select")) && values.length && control.value !== values[0]) control.value = values[0];
  }
}

function discard(edit) {
  forget(edit);
  formOf(edit)?.reset();
}

function newRow(edit) {
  const row = list.querySelector("template").content.firstElementChild.cloneNode(true);
  row.querySelector("[data-discard]").onclick = () => discard(edit);
  row.querySelector("[data-again]").onclick = () => save(edit);
  rows.set(edit, list.querySelector(".edits").appendChild(row));
  return row;
}

function showList(shown) {
  for (const [edit, row] of rows) if (!shown.includes(edit) && rows.delete(edit)) row.remove();
  for (const edit of shown) {
    const row = rows.get(edit) ?? newRow(edit);
    const words = { ".field-name": edit.label, blockquote: edit.text ?? "", ".reason": edit.refusal?.message ?? list.dataset.waiting };
    for (const [part, text] of Object.entries(words)) {
      // Left alone while it is the same, so that it can be selected and copied.
      if (row.querySelector(part).textContent !== text) row.querySelector(part).textContent = text;
    }
    row.querySelector("[data-again]").hidden = !edit.refusal;
  }
  list.querySelector("[data-count]").textContent = shown.length;
  list.hidden = !shown.length;
}

function show() {
  if (!edits.size && list.hidden) return;
  for (const form of liveForms()) {
    const edit = edits.get(idOf(form));
    if (edit) fill(form, edit);
    if (edit?.refusal && !edit.refusal.insist) {
      refused.add(form);
      markRefusal(edit.refusal, form);
    } else if (refused.delete(form)) clearErrors(form);
    if (edit?.isLate && !edit.refusal) form.dataset.unsaved = list.dataset.mark;
    else delete form.dataset.unsaved;
  }
  showList([...edits.values()].filter((edit) => edit.isLate || edit.refusal));
}

document.addEventListener("edit:saved", ({ detail: { edit, sent, isShown } }) => {
  const form = formOf(edit);
  const box = form && boxOf(form);
  if (!box) return;
  // A push may have overtaken the reply, and then it knows better.
  if (!isShown) box.defaultValue = sent;
  else if (box.value === sent) box.value = box.defaultValue;
});

document.addEventListener("edit:refused", ({ detail: edit }) => {
  const form = formOf(edit);
  // A choice that is refused under its maker's eyes has no words to keep.
  if (!edit.name && !edit.isLate) forget(edit);
  else if (!form && !edit.refusal.insist) return (list.open = true);
  showRefusal(edit.refusal, form, (field) => insist(edit, field));
});

document.addEventListener("edit:changed", show);
document.addEventListener("table:updated", show);
show();
