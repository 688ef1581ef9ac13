// Forms and buttons that post a command, and options that the odds follow.

import { post } from "./commands.js";
import { focus, look, onLook } from "../page/focus.js";
import { isTyped } from "../page/morph.js";
import { clearRefusal, notify, withdrawOffer } from "../page/notices.js";

const LONGEST_OPTION = 120;
const fieldsOf = (form) => [...new FormData(form)];
// No option is long, and the server drops a socket that is sent a pasted book.
const optionsOf = (form) => fieldsOf(form).map(([name, value]) => [name, value.slice(0, LONGEST_OPTION)]);

function afterwards(element) {
  if (element.dataset.then === "close") look({ drawer: "" });
  if (["table", "sheets", "cards"].includes(element.dataset.then)) look({ drawer: "", tab: element.dataset.then });
  if (element.dataset.then === "board") look({ drawer: "", tab: "table", scene: focus.scene });
  if (element.dataset.then === "top") document.querySelector("#pane .paper")?.scrollIntoView();
  // A flaw or a modifier is for one roll.
  if (element.dataset.options === "bar" && focus.bar?.length) look({ bar: [] });
}

function submit(form, submitter) {
  const fields = fieldsOf(form);
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  const typed = [...form.elements].filter(isTyped).map((box) => [box, box.value]);
  clearRefusal(form);
  post(fields, form, () => {
    for (const [box, sent] of typed) {
      if (form.dataset.then === "clear" && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    }
    afterwards(form);
    form.dispatchEvent(new Event("form:sent"));
  });
}

onLook(withdrawOffer);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("command" in form.dataset)) return;
  event.preventDefault();
  if (!("live" in form.dataset)) submit(form, event.submitter ?? form.pressed);
});

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  keepWithinLimit(target);
  const options = target.closest("[data-options]")?.dataset.options;
  if (options) look({ [options]: optionsOf(form) });
});

// The sheet on show follows the turn, until somebody starts to write on it.
document.addEventListener("focusin", ({ target }) => {
  const sheet = target.closest("fieldset[id^=sheet-]");
  if (sheet && !focus.character) look({ character: sheet.id.replace("sheet-", "") });
});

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
