// Each tap on the tray writes in the chat box, where the roll can still be edited.

import { post } from "../forms/commands.js";
import { clearRefusal } from "../page/notices.js";
import { recall, remember } from "./memory.js";
import { isRoll } from "./slashes.js";

const HABITS = { tumble: true, sound: false };
const tray = document.getElementById("dice-tray");
const form = document.getElementById("chat");
const box = form.elements.text;

// `/r 2d6 + 1 # axe` is its prefix, its terms and its comment.
function edit(change) {
  const text = box.value.trim() || "/r";
  if (!isRoll(text)) return editInline(text, change);
  const [, prefix, sum, comment] = text.match(/^(\/(?:(?:gm?|b|blind)?r(?:oll)?(?![a-z]))?)([^#]*)(.*)$/is);
  write(`${prefix === "/" ? "/r" : prefix} ${changed(sum, change)} ${comment}`.trim());
}

// In a sentence, the dice join the roll that it ends with, or start one.
function editInline(text, change) {
  const [, words, sum] = text.match(/^(.*)\[\[([^[\]]*)\]\]$/s) ?? [text, `${text} `, ""];
  write(`${words}[[${changed(sum, change)}]]`);
}

function changed(sum, change) {
  const terms = sum.replace(/-/g, "+-").split("+").map((term) => term.trim().replace(/^-\s+/, "-"));
  return change(terms.filter(Boolean)).join(" + ").replace(/\+ -/g, "- ");
}

function write(text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

const withDie = (die) => (terms) => {
  const gap = /^d\d/.test(die) ? "" : " ";
  const at = terms.findIndex((term) => term.replace(/^\d*\s*/, "") === die);
  if (at >= 0) terms[at] = `${(parseInt(terms[at]) || 1) + 1}${gap}${die}`;
  else terms.splice(terms.length - endsWithNumber(terms), 0, `1${gap}${die}`);
  return terms;
};

const withStep = (step) => (terms) => {
  const amount = step + (endsWithNumber(terms) ? Number(terms.pop()) : 0);
  return amount ? [...terms, String(amount)] : terms;
};

const endsWithNumber = (terms) => /^-?\d+$/.test(terms[terms.length - 1]);

tray.addEventListener("click", ({ target }) => {
  const { die, step, empty, roll } = target.closest("button")?.dataset ?? {};
  if (die) edit(withDie(die));
  if (step) edit(withStep(Number(step)));
  if (empty !== undefined) write(isRoll(box.value.trim()) ? "" : box.value.replace(/\s*\[\[[^[\]]*\]\]\s*$/, ""));
  if (roll) {
    clearRefusal(form);
    post([...new FormData(form), ["text", roll]], form, () => form.dispatchEvent(new Event("form:sent")));
  }
});

tray.addEventListener("change", ({ target: { dataset, checked } }) => {
  if (!dataset.habit) return;
  remember(dataset.habit, checked);
  if (dataset.habit === "tumble") document.documentElement.classList.toggle("still-dice", !checked);
  else if (checked) import("./dice_sound.js").then(({ clatter }) => clatter(2));
});

function showHabits() {
  for (const box of tray.querySelectorAll("[data-habit]")) {
    box.checked = recall(box.dataset.habit, HABITS[box.dataset.habit]);
  }
}

document.addEventListener("table:updated", showHabits);
showHabits();
