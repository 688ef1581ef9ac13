// A letter goes by what is printed on its key, and a digit by its place: on AZERTY it takes Shift.

import { send } from "../forms/commands.js";
import { look } from "./focus.js";

const press = (selector) => document.querySelector(selector)?.click();

const LETTERS = {
  "?": () => look({ drawer: "keys" }),
  "/": () => {
    const box = document.querySelector("#chat [name=text]");
    if (!box.offsetHeight) look({ tab: "journal" });
    box.focus();
  },
  a: () => {
    look({ tab: "table" });
    document.querySelector("#bar button:not([disabled])")?.focus();
  },
  n: () => press("#order .next"),
};

function actionFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // Under another alphabet, a key stands for the Latin letter that shares it.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  if (altKey) return null;
  if (ctrlKey || metaKey) return letter === "z" && !shiftKey && (() => send({ type: "journal.undo" }));
  if (document.querySelector("#drawer [role=dialog]")) return null;
  const [, digit] = code.match(/^Digit([1-9])$/) ?? [];
  return LETTERS[letter] ?? (digit && (() => press(`.top nav button:nth-child(${digit})`)));
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox]):not([type=radio])");
  const action = event.code && !isTyping && !event.repeat && !event.defaultPrevented && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
