// Turns pointers into taps, drags, pans and pinches, the same for a mouse and for fingers.

import { pan, pointAt, zoom } from "./camera.js";
import { distance, halfway, map } from "./paper.js";

const SLOP = 7; // Pixels that a tap may wander.
const pointers = new Map();
let press;

const screenPoint = (event) => [event.clientX, event.clientY];

export const isPressed = () => pointers.size > 0;

// `tap` and `grab` get what was pressed. `grab` may return { move, drop }; otherwise the map pans.
export function listen({ tap, grab, changed }) {
  function abandon() {
    press?.drag?.drop(false);
    press = undefined;
  }

  map.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const start = screenPoint(event);
    const under = (selector) => event.target.closest(selector);
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    abandon();
    if (pointers.size > 1 || event.button) return;
    press = { start, hit: { point: pointAt(start), token: under(".token"), region: under(".region") } };
  });

  map.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    const now = screenPoint(event);
    if (!before) return;
    if (press && !press.moved) {
      if (distance(press.start, now) < SLOP) return;
      press.moved = true;
      press.drag = grab(press.hit);
    }
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(event.pointerId, now);
    if (press?.drag) press.drag.move(pointAt(now));
    else if (other) pinch(other, before, now);
    else pan(before, now);
    changed();
  });

  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") abandon();
    if (press && !press.moved) tap(press.hit);
    press?.drag?.drop(true);
    press = undefined;
    changed();
  }
  map.addEventListener("pointerup", release);
  map.addEventListener("pointercancel", release);

  // A tap may open something under the finger, which the click that follows would then press.
  map.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
    const speed = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015;
    zoom(Math.exp(-event.deltaY * speed), pointAt(screenPoint(event)));
    changed();
  }, { passive: false });
}

function pinch(still, before, now) {
  pan(halfway(still, before), halfway(still, now));
  zoom(distance(still, now) / (distance(still, before) || 1), pointAt(halfway(still, now)));
}
