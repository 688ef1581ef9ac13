// A token's menu. The server draws it; this sets it beside the token, and closes it.

import { focus, look } from "../page/focus.js";
import { isOffline } from "../page/socket.js";
import { map, placeOf, tokenOf } from "./paper.js";
import { ping } from "./signals.js";

const GAP = 8;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
const place = document.getElementById("token-menu-place");
let shown;

export function openMenu(token) {
  if (!isOffline()) look({ token: token.dataset.token });
  follow();
}

export function closeMenu() {
  if (!focus.token) return;
  if (place.contains(document.activeElement)) tokenOf(focus.token)?.focus({ preventScroll: true });
  look({ token: "" });
  follow();
}

// To the right of the token if there is room, and always within the window.
function setBeside(token) {
  const { left, right, top } = token.querySelector(".token-base").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = shown;
  const x = right + width + 2 * GAP < innerWidth ? right + GAP : left - GAP - width;
  const y = Math.min(top - GAP, innerHeight - height - GAP);
  place.style.setProperty("--left", `${Math.max(GAP, x)}px`);
  place.style.setProperty("--top", `${Math.max(GAP, y)}px`);
}

function follow() {
  const token = tokenOf(focus.token);
  if (focus.token && !token) return closeMenu();
  const before = shown;
  shown = document.getElementById(`menu-of-${focus.token}`);
  place.hidden = !shown;
  if (!shown) return;
  setBeside(token);
  if (shown !== before) shown.focus({ preventScroll: true });
}

// On the window, so that the button has done its own work by then.
addEventListener("click", ({ target }) => {
  const button = place.contains(target) && target.closest("button");
  if (!button || "stays" in button.dataset) return;
  if ("ping" in button.dataset) ping(placeOf(tokenOf(focus.token)));
  closeMenu();
});

// The press that closes it does nothing else to the map.
addEventListener("pointerdown", (event) => {
  if (!focus.token || place.contains(event.target)) return;
  if (shown && map.contains(event.target)) event.stopPropagation();
  closeMenu();
}, { capture: true });

place.addEventListener("keydown", (event) => {
  const buttons = [...place.querySelectorAll("button")];
  const next = Math.max(0, buttons.indexOf(event.target)) + STEPS[event.key];
  if (event.key === "Escape") closeMenu();
  else if (event.key in STEPS) buttons[(next + buttons.length) % buttons.length].focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
});

place.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !place.contains(relatedTarget) && !map.contains(relatedTarget) && closeMenu());
// Windows opens the browser's own menu when the key is let go, by which time this one has the focus.
place.addEventListener("contextmenu", (event) => event.preventDefault());
map.addEventListener("wheel", closeMenu, { passive: true });
document.addEventListener("table:updated", follow);
document.addEventListener("table:lost", closeMenu);
