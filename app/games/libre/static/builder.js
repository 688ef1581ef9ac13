// The builder's controls. Each change is one command, which names the edition that it was made on.

import { ask } from "../../js/forms/commands.js";
import { look } from "../../js/page/focus.js";
import { caughtUp } from "../../js/page/socket.js";

const DOUBLE_TAP_MS = 500;
const OPENING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const SCROLLS_AS_ONE = matchMedia("(max-width: 1240px)");

/* Edits that the server does not have yet. Each has its `control`, its `value`, the `fields` of its
   command, and the `edition` that was on show when it began. */
const waiting = [];
const drafts = new Map();
let sending = false;
let pressed = {};

const builder = () => document.getElementById("builder");
const edition = () => Number(builder().dataset.edition);
const editOf = (element) => JSON.parse(element?.dataset.edit ?? "{}");
const slotOf = (control) => control.closest("[data-slot]")?.querySelector(":scope > .error");
const isBox = (element) => element.matches("input[data-edit]");

function show(state) {
  const status = document.getElementById("saving");
  status.dataset.state = state;
  status.lastElementChild.textContent = status.dataset[state];
}

// An earlier edit may have moved the control's place in its formula, so this is read again to send it.
function fieldsOf({ control, value, label }) {
  const option = [...(control.options ?? [])].find((each) => each.value === value && each.text === label);
  return { value, ...editOf(control), ...editOf(option?.parentElement), ...editOf(option) };
}

function add(control, value, since = edition()) {
  const edit = { control, value, label: control.selectedOptions?.[0].text, action: builder().dataset.action, edition: since };
  waiting.push({ ...edit, fields: fieldsOf(edit), key: crypto.getRandomValues(new Uint32Array(3)).join("-") });
  sendAll();
}

function commandOf(edit) {
  const now = edit.control.isConnected && edit.edition === edition() ? fieldsOf(edit) : {};
  const fields = { type: "libre.edit-action", ...(now.at === edit.fields.at ? now : edit.fields), edition: edit.edition };
  return fields.type === "libre.add-action" ? fields : { ...fields, name: edit.action };
}

async function sendAll() {
  if (sending || !waiting.length) return;
  sending = true;
  show("saving");
  while (waiting.length && (await send(waiting[0]))) waiting.shift();
  sending = false;
  show(waiting.length || document.querySelector(".box[aria-invalid]") ? "unsent" : "saved");
}

// False if it got no answer. It is then sent again as it was, once the table is heard.
async function send(edit) {
  const command = (edit.command ??= commandOf(edit));
  const reply = await ask([["command", JSON.stringify(command)]], edit.key);
  if (reply.isPassing) {
    tell(edit.control, reply.message);
    return false;
  }
  if (reply.ok) await settle(edit, reply.seq);
  else refuse(edit, reply.message);
  return true;
}

async function settle({ control, command }, seq) {
  await caughtUp(seq);
  tell(control, "");
  if (!drafts.has(control)) reset(control);
  // What was begun meanwhile still holds after this page's own edit, unless that has moved things.
  const inserts = command.at?.endsWith("bands") || (command.at === "steps" && command.value === "offer");
  const keepsPlaces = [undefined, "add"].includes(command.do) && !inserts;
  for (const later of keepsPlaces ? [...waiting, ...drafts.values()] : []) {
    if (later.edition === command.edition) later.edition++;
  }
  if (command.type === "libre.add-action") document.querySelector("#plan-actions > :last-child").click();
  if (command.at === "steps") [...document.querySelectorAll(`.step[data-kind="${command.value}"]`)].pop()?.querySelector("select").focus();
}

function refuse({ control, value }, message) {
  if (isBox(control)) {
    control.value = value;
    control.setAttribute("aria-invalid", "true");
    keep(control, edition());
  } else reset(control);
  tell(control, message)?.scrollIntoView({ block: "nearest" });
}

function tell(control, message) {
  for (const slot of builder().querySelectorAll("[data-slot] > .error")) {
    if (!slot.parentElement.querySelector("[aria-invalid]")) slot.textContent = "";
  }
  const slot = slotOf(control) ?? document.querySelector("#topic [data-slot] > .error");
  if (slot && message) slot.textContent = message;
  return slot;
}

const keep = (box, since) => drafts.set(box, { edition: since });

function release(box) {
  drafts.delete(box);
  box.removeAttribute("aria-invalid");
}

function reset(control) {
  if (isBox(control)) control.value = control.defaultValue;
  for (const option of control.options ?? []) option.selected = option.defaultSelected;
}

function save(box) {
  const draft = drafts.get(box);
  release(box);
  if (draft) add(box, box.value, draft.edition);
}

// A push leaves alone the text of a box that is not saved, for as long as it stands for the same thing.
htmx.registerExtension("builder-drafts", {
  htmx_before_morph_node(box, { newNode }) {
    if (!drafts.has(box)) return true;
    if (newNode.className !== box.className || editOf(newNode).at !== editOf(box).at) {
      release(box);
      box.value = newNode.defaultValue;
      return true;
    }
    box.dataset.edit = newNode.dataset.edit;
    box.defaultValue = newNode.defaultValue;
    return false;
  },
});

document.addEventListener("input", ({ target }) => {
  if (!isBox(target)) return;
  target.size = Math.max(1, target.value.length);
  target.removeAttribute("aria-invalid");
  keep(target, drafts.get(target)?.edition ?? edition());
});

document.addEventListener("change", ({ target }) => target.matches("select[data-edit]") && add(target, target.value));

// After a refusal, it is for the writer to say that their text stands.
document.addEventListener("focusout", ({ target }) => isBox(target) && !target.hasAttribute("aria-invalid") && save(target));

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (isBox(target) && key === "Enter") save(target);
  if (isBox(target) && key === "Escape") {
    release(target);
    reset(target);
    tell(target, "");
    if (!waiting.length) show("saved");
  }
  if (key === "Escape") target.closest("details[open]")?.removeAttribute("open");
  // On a closed list, an arrow would choose, and so save, each option on its way.
  if (target.matches("select[data-edit]") && OPENING_KEYS.includes(key) && target.showPicker) {
    event.preventDefault();
    target.showPicker();
  }
});

// The table's own shortcut would undo whatever came last, even a player's roll.
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
  if (!isUndo || event.repeat || event.target.matches("input:not([type=checkbox]), textarea")) return;
  event.preventDefault();
  document.querySelector(".undo-design").click();
}, { capture: true });

// The page has each long list once, and a pick-list takes its copy as it is opened.
function fillIn({ target }) {
  for (const group of target.matches("select") ? target.querySelectorAll("[data-from]") : []) {
    const { innerHTML } = document.getElementById(group.dataset.from);
    if (group.innerHTML !== innerHTML) group.innerHTML = innerHTML;
  }
}

document.addEventListener("pointerdown", fillIn);
document.addEventListener("focusin", fillIn);

document.addEventListener("click", ({ target, timeStamp }) => {
  const button = target.closest("button");
  if (!button) return;
  // On iOS, a tap on a button does not leave the box.
  for (const box of drafts.keys()) if (!box.hasAttribute("aria-invalid")) save(box);
  if ("roll" in button.dataset) look({ played: String(Math.floor(Math.random() * 1e6)) });
  if (button.dataset.look?.startsWith("topic=")) {
    const topic = document.getElementById("topic");
    topic.scrollTo(0, 0);
    topic.focus({ preventScroll: true });
    if (SCROLLS_AS_ONE.matches) topic.scrollIntoView();
  }
  const { edit } = button.dataset;
  const isRepeat = edit === pressed.edit && (timeStamp - pressed.at < DOUBLE_TAP_MS || waiting.length);
  if (!edit || isRepeat) return;
  pressed = { edit, at: timeStamp };
  add(button);
});

document.addEventListener("submit", (event) => event.target.matches("[data-options=trial]") && event.preventDefault());

document.addEventListener("table:updated", () => {
  for (const box of drafts.keys()) if (!box.isConnected) drafts.delete(box);
  sendAll();
});

addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());
if (!SCROLLS_AS_ONE.matches) document.querySelector("#plan [aria-current=page]")?.scrollIntoView({ block: "nearest" });
