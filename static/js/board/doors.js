// A door's handle, under a pointer or the keyboard.

import { send } from "../commands.js";
import { map } from "./paper.js";

export let pressedDoor;

map.addEventListener("pointerdown", ({ target }) => (pressedDoor = target.closest(".door")));

export const swing = (door) => send({ type: "door.set", door: door.dataset.door, open: !door.matches(".is-open") });
