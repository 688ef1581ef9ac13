// Forms and buttons that post a command, and options that the odds follow.

import { post } from "./commands.js";
import { focus, look, onLook } from "./focus.js";
import { isTyped } from "./morph.js";
import { clearRefusal, notify, withdrawOffer } from "./notices.js";

const LONGEST_OPTION = 120;
const fieldsOf = (form) => [...new FormData(form)];
// No option is long, and the server drops a socket that is sent a pasted book.
const optionsOf = (form) => fieldsOf(form).map(([name, value]) => [name, value.slice(0, LONGEST_OPTION)]);

function afterwards(element) {
  if (element.dataset.then === "close") look({ drawer: "" });
  if (["table", "sheets", "cards"].includes(element.dataset.then)) look({ drawer: "", tab: element.dataset.then });
  if (element.dataset.then === "top") document.querySelector("#pane .paper")?.scrollIntoView();
  // A flaw or a modifier is for one roll.
  if (element.dataset.options === "bar" && focus.bar?.length) look({ bar: [] });
}

async function submit(form, submitter) {
  const fields = fieldsOf(form);
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  const typed = [...form.elements].filter(isTyped).map((box) => [box, box.value, box.defaultValue]);
  // A box keeps the value that it had when typing began, which lets the server spot a stale edit.
  const edited = typed.find(([box]) => box.name === "value")?.[0];
  if (edited) fields.push(["expected", edited.defaultValue]);
  clearRefusal(form);
  const reply = await post(fields, form, () => {
    for (const [box, sent, before] of typed) {
      // A push may have overtaken the reply, and then it knows better.
      if ("live" in form.dataset && box.defaultValue === before) box.defaultValue = sent;
      if (form.dataset.then === "clear" && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    }
    afterwards(form);
    form.dispatchEvent(new Event("form:sent"));
  });
  if (edited && "current" in reply) edited.defaultValue = reply.current;
}

onLook(withdrawOffer);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("command" in form.dataset)) return;
  event.preventDefault();
  // Enter fires `change` first, which has already saved a live form.
  if (form.saving) return;
  submit(form, event.submitter ?? form.pressed);
});

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  keepWithinLimit(target);
  const options = target.closest("[data-options]")?.dataset.options;
  if (options) look({ [options]: optionsOf(form) });
  if (form && "live" in form.dataset) save(form);
});

// An edit waits for the one before it, whose value is the one that it expects to replace.
async function save(form) {
  const saving = (form.saving = form.saving ? form.saving.then(() => submit(form)) : submit(form));
  await saving;
  if (form.saving === saving) form.saving = null;
}

// The sheet on show follows the turn, until somebody starts to write on it.
document.addEventListener("focusin", ({ target }) => {
  const sheet = target.closest("fieldset[id^=sheet-]");
  if (sheet && !focus.character) look({ character: sheet.id.replace("sheet-", "") });
});

// By the second click of a double click, a push may have put another button under the pointer.
let commanded = false;
document.addEventListener("click", (event) => {
  if (commanded && event.detail === 2) {
    event.preventDefault();
    event.stopPropagation();
  }
  commanded = Boolean(event.target.closest("[data-send], [data-command] [type=submit]"));
}, { capture: true });

// Enter in an option must not roll the dice.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-options=bar] input")) {
    event.preventDefault();
    event.target.blur();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form) button.form.pressed = button; // Safari before 15.4 has no `submitter`.
  const { send, confirm: question, copy } = button?.dataset ?? {};
  if (send && (!question || confirm(question))) {
    clearRefusal();
    post([["command", send]], null, () => afterwards(button));
  }
  if (copy) {
    // Over plain HTTP there is no clipboard API.
    button.parentElement.querySelector("input").select();
    if (document.execCommand("copy")) notify(copy);
  }
  for (const menu of document.querySelectorAll("details.options[open]")) {
    menu.open = menu.contains(event.target) && !button;
  }
});

// Naming one face too many lets go of another.
function keepWithinLimit(box) {
  const group = box.closest("[data-most]");
  const others = [...(group?.querySelectorAll(":checked") ?? [])].filter((other) => other !== box);
  if (box.checked && group?.dataset.most && others.length >= group.dataset.most) others[0].checked = false;
}
