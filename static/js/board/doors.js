// A door's handle, under a pointer or the keyboard.

import { send } from "../forms/commands.js";
import { pixels } from "./camera.js";
import { all, board, distance, halfway, map } from "./paper.js";

let pressed;
map.addEventListener("pointerdown", ({ target }) => (pressed = target.closest(".door")));

export function handleOf(door) {
  const ends = JSON.parse(door.dataset.ends);
  return halfway(ends.slice(0, 2), ends.slice(2));
}

// A handle is smaller than a fingertip, so a tap beside it counts if it means nothing else.
export function tappedDoor({ point, token }) {
  if (pressed || token || board.dataset.step !== "idle" || map.matches(".is-remote")) return pressed;
  return all(".door").find((door) => distance(handleOf(door), point) < pixels(22));
}

export const swing = (door) => send({ type: "door.set", door: door.dataset.door, open: !door.matches(".is-open") });
