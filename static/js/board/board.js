// Holds the current tool, and shows where it stands.
//
// A tool is a function that returns its handlers, so that taking it up again starts it afresh:
//   step()      names its state; elements show while their data-when lists it
//   tap, grab   see gestures.js
//   subject()   the element whose name the prompt gives
//   sketch()    shapes to draw over the map
//   pushed()    the server has changed the map
//   blur()      something outside the board was pressed
// and one for each of its buttons, named by data-act.

import { pick } from "../focus.js";
import { bringIntoView, fit, settle, zoom } from "./camera.js";
import { isPressed, listen } from "./gestures.js";
import { all, board, ground, map, placeOf } from "./paper.js";
import { move, place, veil } from "./tokens.js";
import { draw, reshape } from "./zones.js";

const TOOLS = { move, draw, reshape, place, veil };
const sketch = map.querySelector(".sketch");
let held;
let tool;

const ACTS = {
  "zoom-in": () => zoom(1.4),
  "zoom-out": () => zoom(1 / 1.4),
  fit,
  "start-drawing": () => take("draw"),
  cancel: () => take(held),
  leave: () => take("move"),
};

function take(name) {
  held = name;
  tool = TOOLS[name](show);
  for (const button of all("[data-tool]")) button.setAttribute("aria-pressed", button.dataset.tool === name);
}

function write(selector, words = "") {
  const element = board.querySelector(selector);
  if (element.textContent !== words) element.textContent = words;
  element.hidden = !words;
}

function show() {
  const step = held === "move" && !map.querySelector(".region, .token") ? "empty" : tool.step();
  board.dataset.step = step;
  for (const part of all("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(step);
  write(".board-subject", tool.subject?.()?.dataset.name);
  write(".board-weather", ground().weather);
  sketch.replaceChildren(...(tool.sketch?.() ?? []));
}

function refresh() {
  if (!isPressed()) settle();
  show();
}

take("move");
refresh();
listen({ tap: (hit) => tool.tap(hit), grab: (hit) => tool.grab?.(hit), changed: show });
new ResizeObserver(refresh).observe(board);
new MutationObserver((changes) => {
  if (changes.every(({ target }) => target === sketch)) return;
  tool.pushed?.();
  refresh();
}).observe(map, { subtree: true, childList: true, attributeFilter: ["data-at", "data-outline", "data-name", "data-weather"] });

board.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tool], [data-act]");
  if (!button) return;
  const { tool: name, act } = button.dataset;
  if (name) take(name);
  else (ACTS[act] ?? tool[act])(button);
  show();
});

map.addEventListener("focusin", ({ target }) => {
  if (target.matches(".token") && !isPressed()) bringIntoView(placeOf(target));
});

map.addEventListener("keydown", (event) => {
  const token = event.target.closest(".token");
  if (!token || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (held === "veil") tool.tap({ token });
  else pick(token.dataset.character);
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.closest("[role=dialog]")) return;
  take(board.dataset.step === held ? "move" : held);
  show();
});

document.addEventListener("pointerdown", ({ target }) => {
  if (board.contains(target)) return;
  tool.blur?.();
  show();
});
