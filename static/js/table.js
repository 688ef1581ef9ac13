// The table page. The server draws it; these modules carry what the person does, and keep it live.

import "./morph.js";
import "./forms.js";
import "./drawer.js";
import "./board/board.js";
import { connect } from "./socket.js";

const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });

// Only the browser knows its time zone.
function showTimes() {
  for (const time of document.querySelectorAll("time:empty")) {
    time.textContent = clock.format(new Date(time.dateTime));
  }
}

document.addEventListener("htmx:after:swap", showTimes);
document.addEventListener("table:updated", showTimes);
showTimes();
connect();
