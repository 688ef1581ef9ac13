// The table page. The server draws it; these modules carry what the person does, and keep it live.

import "./page/morph.js";
import "./forms/presses.js";
import "./forms/forms.js";
import "./page/drawer.js";
import "./page/loading.js";
import "./page/shortcuts.js";
import "./page/announcing.js";
import "./cue/cue.js";
import "./page/layout.js";
import "./board/board.js";
import "./journal/column.js";
import { connect } from "./page/socket.js";

const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });

// Only the browser knows its time zone.
function showTimes() {
  for (const time of document.querySelectorAll("time:empty")) {
    time.textContent = clock.format(new Date(time.dateTime));
  }
}

let asked;
let aimed;

// On a phone, a question and then its result show at the top, which may be scrolled away.
function bringQuestionIntoView() {
  const question = document.querySelector(".decision");
  if (question?.id !== asked) document.querySelector("[data-tab=table] main")?.scrollTo(0, 0);
  asked = question?.id;
}

let acted = false;
let latest;

// So does the result of a button that is further down.
function bringResultIntoView() {
  const id = document.querySelector("#latest > button")?.id;
  if (acted && id !== latest) document.querySelector("[data-tab=table] main")?.scrollTo(0, 0);
  acted &&= id === latest;
  latest = id;
}

// A target picked on the map may be at the far end of its row.
function bringTargetIntoView() {
  const chosen = document.querySelector("[data-target][aria-pressed=true]");
  if (chosen && chosen.dataset.target !== aimed) chosen.parentElement.scrollLeft = chosen.offsetLeft - 40;
  aimed = chosen?.dataset.target;
}

// A phone's bar is one row that slides, and the likeliest action is at its start.
const rewindBar = ({ target }) => target.matches("#bar > form") && target.scrollTo(0, 0);

// Left to itself, such a link opens a tab.
function openInWindow(event) {
  const link = event.target.closest("[data-window]");
  if (link && open(link.href, link.target, link.dataset.window)) event.preventDefault();
}

document.addEventListener("click", openInWindow);
document.addEventListener("form:sent", rewindBar, true);
document.addEventListener("table:updated", bringTargetIntoView);
document.addEventListener("table:updated", bringQuestionIntoView);
document.addEventListener("table:updated", bringResultIntoView);
document.addEventListener("click", ({ target }) => (acted = Boolean(target.closest("#bar button"))));
document.addEventListener("htmx:after:swap", showTimes);
document.addEventListener("table:updated", showTimes);
document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());
// Left to itself, the browser would leave the table to show a dropped file.
for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
showTimes();
connect();
