// The server draws a note's content only once it is told that the note has been opened.

import { focus, look } from "./focus.js";

// One that is folded again stays drawn while it is listed, so it unfolds as it was left.
function tellOpened() {
  const told = focus.opened ?? "";
  const opened = [...document.querySelectorAll("details[data-note]")]
    .filter((note) => note.open || told.split(" ").includes(note.dataset.note))
    .map((note) => note.dataset.note)
    .join(" ");
  if (opened !== told) look({ opened });
}

document.addEventListener("toggle", tellOpened, { capture: true });
document.addEventListener("table:updated", tellOpened);
tellOpened();
