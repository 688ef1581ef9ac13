// A door's handle, under a pointer or the keyboard.

import { send } from "../forms/commands.js";
import { pixels } from "./camera.js";
import { all, board, distance, halfway } from "./paper.js";

// In squares. The middle of the next one is further, and a tap there is a move.
const WIDEST_HANDLE = 0.35;

const DOUBLE_TAP_MS = 400;
let last = {};

const isOnShow = (door) => door.querySelector(".door-knob")?.getBoundingClientRect().width;

export function handleOf(door) {
  const ends = JSON.parse(door.dataset.ends);
  return halfway(ends.slice(0, 2), ends.slice(2));
}

// It is measured, since a phone hands a tap to any button nearby.
// A handle is smaller than a fingertip, so a tap just beside it counts if it means nothing else.
export function tappedDoor({ point, token }) {
  const reach = Math.min(pixels(token || board.dataset.step !== "idle" ? 12 : 22), WIDEST_HANDLE);
  return all(".door").find((door) => distance(handleOf(door), point) < reach && isOnShow(door));
}

export const setDoor = (door, fields) => send({ type: "door.set", door: door.dataset.door, ...fields });

// A secret door is revealed first, and opened after.
export function swing(door) {
  if (door.matches(".is-secret:not(.is-open)")) setDoor(door, { kind: "door" });
  else if (!door.matches(".is-window")) setDoor(door, { open: !door.matches(".is-open") });
}

// A double tap would shut what it has just opened, or open a secret door that it has just revealed.
export function swingOnce(door) {
  const [id, at] = [door.dataset.door, performance.now()];
  if (id === last.id && at - last.at < DOUBLE_TAP_MS) return;
  last = { id, at };
  swing(door);
}
