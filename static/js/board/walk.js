// The goal of a walk goes up in the page's focus, and the server draws the way and its cost.

import { focus, look } from "../page/focus.js";
import { distance } from "./paper.js";

const PACE_MS = 80;
const SAME_SPOT = 0.45; // In squares. Without a grid, two taps never land on the very same point.
let wanted = {};
let pacing;

function tell() {
  const isStale = Object.keys(wanted).some((key) => String(wanted[key]) !== String(focus[key]));
  if (isStale) look(wanted);
  pacing = isStale && setTimeout(tell, PACE_MS);
}

export function preview(token, goal, dragging = false) {
  wanted = { walker: token.dataset.character, goal, dragging };
  if (!pacing) tell();
}

export const isPreviewed = (token, goal) => wanted.walker === token.dataset.character && distance(wanted.goal, goal) < SAME_SPOT;

export function stopPreview() {
  wanted = {};
  if (focus.goal) look({ goal: null });
}

document.addEventListener("click", ({ target }) => target.closest("#walk-cancel") && stopPreview());
document.addEventListener("form:sent", ({ target }) => target.id === "walk-form" && stopPreview(), true);
