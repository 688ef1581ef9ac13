// Turns pointers into taps, drags, pans and pinches, the same for a mouse and for fingers.

import { pan, pointAt, zoom } from "./camera.js";
import { distance, halfway, map, placeOf } from "./paper.js";

const SLOP = 7; // Pixels that a tap may wander.
const LONG_PRESS_MS = 600;
const pointers = new Map();
let press;

const screenPoint = (event) => [event.clientX, event.clientY];

export const isPressed = () => pointers.size > 0;

// Each token can be hit across a fingertip, so from afar they overlap. On one spot, the seat's own comes first.
function tokenAt(event, point) {
  const under = document.elementsFromPoint(...screenPoint(event)).map((element) => element.closest(".token"));
  const gap = (token) => distance(placeOf(token), point);
  const isOwn = (token) => token.dataset.movable === "true";
  return under.filter(Boolean).sort((a, b) => gap(a) - gap(b) || isOwn(b) - isOwn(a))[0];
}

// Each handler gets what was pressed: { point, token, region, feature, shift, long }.
// `grab` may return { move(point, event), drop(done) }; otherwise the map pans.
// `linger` comes once a press has lasted, and returns true if that is to be the end of it.
// `menu` comes on a right click, and returns true if it takes the place of the browser's.
export function listen({ tap, grab, linger, menu, changed }) {
  function abandon() {
    press?.drag?.drop(false);
    press = undefined;
  }

  function lingerOn(hit) {
    if (press?.hit !== hit || press.moved || hit.long) return;
    hit.long = true;
    if (linger(hit)) press = undefined;
  }

  map.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const start = screenPoint(event);
    const point = pointAt(start);
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    abandon();
    if (pointers.size > 1 || event.button) return;
    const hit = { point, token: tokenAt(event, point), region: event.target.closest(".region"), shift: event.shiftKey };
    hit.feature = event.target.closest(".feature");
    press = { start, hit };
    setTimeout(() => lingerOn(hit), LONG_PRESS_MS);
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
    if (press?.drag) press.drag.move(pointAt(now), event);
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

  // Android sends this during a long press, and a Mac during a click with Ctrl.
  map.addEventListener("contextmenu", (event) => {
    if (press) lingerOn(press.hit);
    if (isPressed() || menu(tokenAt(event, pointAt(screenPoint(event))))) event.preventDefault();
  });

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
