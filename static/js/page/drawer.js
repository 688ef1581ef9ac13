// The server draws the drawer. This moves the keyboard into it, and back out.

import { look } from "./focus.js";

const table = document.getElementById("table");
let shown = null;
let opener = null;

function follow() {
  const dialog = document.querySelector("#drawer [role=dialog]");
  if (dialog === shown) return;
  if (!shown) opener = document.activeElement;
  shown = dialog;
  table.inert = Boolean(dialog);
  (dialog ? dialog.querySelector("[autofocus]") ?? dialog : opener)?.focus({ preventScroll: true });
}

document.addEventListener("table:updated", follow);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && shown) look({ drawer: "" });
});
follow();
