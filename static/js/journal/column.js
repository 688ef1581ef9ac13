// The journal column: the chat box, the search, the pinned moments, and dice as they land.

import { focus, look } from "../page/focus.js";
import "./hearers.js";
import { recall, remember } from "./memory.js";
import { isRoll } from "./slashes.js";

const LONGEST_ROLL = 520;
const TUMBLE_MS = 900;
const form = document.getElementById("chat");
const box = form.elements.text;

// Only dice go up the socket as they are typed: a roll, or the last `[[` of a sentence.
function showOdds() {
  const text = box.value.trimStart();
  const inline = text.match(/\[\[((?:[^[\]]|\[[^[\]]*\])*)\]{0,2}[^[]*$/);
  const typed = (isRoll(text) ? text : inline ? `/r ${inline[1]}` : "").slice(0, LONGEST_ROLL);
  if (typed !== (focus.typed ?? "")) look({ typed });
  box.rows = 1;
  while (box.value && box.rows < 5 && box.scrollHeight > box.clientHeight + 2) box.rows++;
}

// The journal scrolls from its end, so its newest entry is at 0.
const showNewest = () => document.getElementById("feed").parentElement.scrollTo(0, 0);

function toggles(id, follow) {
  const button = document.getElementById(id);
  button.addEventListener("click", () => {
    const open = button.getAttribute("aria-expanded") !== "true";
    button.setAttribute("aria-expanded", open);
    follow(open);
  });
}

function showSearch(open) {
  const search = document.getElementById("sieve");
  const [words, everything] = search.querySelectorAll("input");
  search.hidden = !open;
  if (open) return words.focus();
  words.value = "";
  everything.checked = true;
  look({ find: "", only: "" });
}

async function showTray(open) {
  await import("./tray.js");
  document.getElementById("table").classList.toggle("has-tray", open);
  look({ tray: open ? "dice" : "" });
}

// Whoever comes after a moment was pinned has it before their eyes, once.
function noteMoments(arriving) {
  const moments = document.getElementById("moments");
  const seen = recall(location.pathname, []);
  const actions = moments.dataset.actions.split(" ").filter(Boolean);
  if (actions.every((action) => seen.includes(action))) return;
  remember(location.pathname, actions);
  if (!arriving) return;
  moments.open = true;
  if (!moments.offsetHeight && !focus.tab) look({ tab: "journal" });
}

function landDice() {
  let count = 0;
  for (const item of document.querySelectorAll("[data-thrown]")) {
    count += Number(item.dataset.thrown);
    delete item.dataset.thrown;
    item.classList.add("tumbling");
    setTimeout(() => item.classList.remove("tumbling"), TUMBLE_MS);
  }
  if (count && recall("sound", false)) import("./dice_sound.js").then(({ clatter }) => clatter(count));
}

box.addEventListener("input", showOdds);
form.addEventListener("form:sent", showOdds);
form.addEventListener("form:sent", showNewest);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.querySelector("[type=submit]").click(); // Safari 15 has no other way to send a form as a person would.
});
toggles("sift", showSearch);
toggles("open-tray", showTray);
document.addEventListener("table:updated", landDice);
document.addEventListener("table:updated", () => noteMoments(false));
document.documentElement.classList.toggle("still-dice", !recall("tumble", true));
if (recall("sound", false)) import("./dice_sound.js");
if (focus.tray) import("./tray.js");
noteMoments(true);
