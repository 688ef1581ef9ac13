// When the map takes the window: always on a phone, and on a laptop if this browser has asked for it.
// What is then folded away opens by a button with `data-opens`, one thing at a time.

import { recall, remember } from "../journal/memory.js";
import { focus, look, onLook } from "./focus.js";

const table = document.getElementById("table");
const board = table.querySelector(".board");
const narrow = matchMedia("(max-width: 999px)");
const sideways = matchMedia("(min-width: 560px) and (max-width: 999px) and (orientation: landscape)");
const all = (selector) => [...table.querySelectorAll(selector)];
const entries = () => all("#feed > [id^=action-]").map(({ id }) => Number(id.replace("action-", "")));
const asked = () => table.querySelector("#bar.is-mine .decision")?.id;
let opened = "";
let lastRead = 0;
let lastAsked;

function layout() {
  const hasMap = table.matches(".has-map") && document.getElementById("panel").hidden;
  if (!hasMap) return "";
  if (narrow.matches) return table.dataset.tab === "table" && board.dataset.step !== "empty" ? "phone" : "";
  return recall("wide", false) && ["table", "journal"].includes(table.dataset.tab) ? "wide" : "";
}

function countUnread(isFolded) {
  if (!isFolded || !lastRead) lastRead = Math.max(lastRead, ...entries());
  const count = entries().filter((entry) => entry > lastRead).length;
  Object.assign(document.getElementById("unread"), { textContent: count || "", hidden: !count });
}

function show() {
  const now = layout();
  if (!now || (asked() && asked() !== lastAsked && opened !== "journal")) opened = "";
  lastAsked = asked();
  // What leads to the journal's tab opens its column, and the map stays.
  if (now === "wide" && focus.tab === "journal") {
    opened = "journal";
    return look({ tab: "table" });
  }
  const hasOrder = now === "wide" ? recall("wide-order", true) : opened === "order";
  const isOpen = (name) => (name === "order" ? hasOrder : name === opened);
  Object.assign(table.dataset, { layout: now, opened, order: hasOrder });
  table.classList.toggle("is-asked", Boolean(lastAsked));
  table.classList.toggle("is-compact", Boolean(now) && !sideways.matches && opened !== "actions");
  for (const button of all("[data-opens]")) button.setAttribute("aria-expanded", isOpen(button.dataset.opens));
  table.querySelector("[data-widens]")?.setAttribute("aria-pressed", now === "wide");
  countUnread(now === "wide" && opened !== "journal");
}

function toggle(name) {
  if (name === "order" && layout() === "wide") return remember("wide-order", !recall("wide-order", true));
  if (table.dataset.tab !== "table") look({ tab: "table" });
  if (!layout()) document.getElementById("order").scrollIntoView();
  opened = opened === name ? "" : name;
}

// The order stays open while the GM passes turns, and the actions while a target is chosen.
function isDoneWith(target) {
  if (opened === "order") return !target.closest("#order") || target.closest("[data-look]:not(.others)");
  return opened === "actions" && target.closest("#bar button:not([data-target])");
}

document.addEventListener("click", ({ target }) => {
  const { opens, widens } = target.closest("[data-opens], [data-widens]")?.dataset ?? {};
  if (opens) toggle(opens);
  else if (widens) remember("wide", !recall("wide", false));
  else if (isDoneWith(target)) opened = "";
  show();
});

function fold() {
  opened = "";
  show();
}

// A touch on the map makes no click.
board.addEventListener("pointerup", () => opened === "order" && fold());
document.addEventListener("keydown", ({ key }) => key === "Escape" && opened !== "journal" && !focus.drawer && fold());
document.addEventListener("table:updated", show);
for (const media of [narrow, sideways]) media.addEventListener("change", show);
new MutationObserver(([{ oldValue }]) => oldValue !== board.dataset.step && show()).observe(board, { attributeFilter: ["data-step"], attributeOldValue: true });
onLook(show);
show();
