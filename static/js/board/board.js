// Holds the current tool, and shows where it stands.
//
// To add a tool, give it a button with the macro `tool` of templates/board/tools/controls.html. Pressing it
// loads the module of the same name beside this one, which exports a function of that name too.
// It is called with `changed`, to redraw after a wait, and returns the tool's handlers, all optional
// but the first. Taking the tool up again starts it afresh.
//   step()        names its state; elements show while their data-when lists it
//   tap, grab     see gestures.js, and `linger` too
//   hover(point)  the mouse has moved over the map or, without a point, left it
//   key(event)    a key went down or up on a token, or the focus left it
//   subject()     the element whose name the prompt gives
//   sketch()      shapes to draw over the map
//   pushed()      the server has changed the map
//   chosen(name)  one of its options was pressed; `option` of paper.js reads them
//   blur()        something outside the board was pressed
//   stop()        it is being put down
// and one for each of its buttons, named by data-act.

import { aimButton, look, pick } from "../page/focus.js";
import { needStyles } from "../page/loading.js";
import { notify } from "../page/notices.js";
import { bringIntoView, pointAt, settle, showWhole, zoom } from "./camera.js";
import { handleOf, swing, swingOnce, tappedDoor } from "./doors.js";
import { isPressed, listen } from "./gestures.js";
import { followScene } from "./layers.js";
import { all, board, ground, has, map, placeOf } from "./paper.js";
import { move } from "./tools/tokens.js";
import { buttonOf, showHeld, swapKits, unfold } from "./toolbar.js";

const WATCHED = "at outline name weather scene size offset metres traits version link seen walls radii lit".split(" ");
const sketch = map.querySelector(".sketch");
let scene = ground().scene;
let unsettled;
let wanted;
let held;
let tool;

const ACTS = {
  "zoom-in": () => zoom(1.4),
  "zoom-out": () => zoom(1 / 1.4),
  fit: showWhole,
  unfold: () => unfold(),
  build() {
    swapKits();
    take("move");
  },
  cancel: () => take(held),
  leave: () => take("move"),
};

const unloaded = () => notify(board.dataset.unloaded);
const load = (module) => Promise.all([import(`./tools/${module}.js`), needStyles(board.dataset.styles)]).then(([tools]) => tools, unloaded);

async function take(name) {
  wanted = name;
  const tools = name === "move" ? { move } : await load(buttonOf(name).dataset.module ?? name);
  if (!tools || wanted !== name) return;
  tool?.stop?.();
  held = name;
  tool = tools[name](show);
  showHeld(name);
  show();
}

function write(selector, words = "") {
  for (const element of all(selector)) {
    if (element.textContent !== words) element.textContent = words;
    element.hidden = !words;
  }
}

const isBare = () => !map.querySelector(".region, .door, .feature, .mark, [data-link], [data-walls], [data-seen^='[']");

function show() {
  const step = held === "move" && isBare() && !map.querySelector(".token") ? "empty" : tool.step();
  const steps = step === "idle" && isBare() ? [step, "bare"] : [step];
  board.dataset.step = step;
  for (const part of all("[data-when], [data-needs]")) {
    const { when, needs } = part.dataset;
    part.hidden = (when && !when.split(" ").some((each) => steps.includes(each))) || (needs && !has(needs));
  }
  write(".board-subject", tool.subject?.()?.dataset.name);
  write(".board-square", ground().square);
  write(".board-weather", ground().weather);
  sketch.replaceChildren(...(tool.sketch?.() ?? []));
}

function refresh() {
  // The map holds still under a finger, and catches up when it lifts.
  unsettled = isPressed();
  if (!unsettled) settle();
  followScene();
  show();
}

const withMenu = (use) => import("./menu.js").then(use, unloaded);
const menu = (token) => token && withMenu(({ openMenu }) => openMenu(token));
const asksForMenu = ({ token, long }) => token && long && held === "move";

// The press goes on under the menu, since it may yet turn into a drag.
function linger(hit) {
  if (!asksForMenu(hit)) return tool.linger?.(hit);
  menu(hit.token);
}

function grab(hit) {
  if (asksForMenu(hit)) withMenu(({ closeMenu }) => closeMenu());
  return tool.grab?.(hit);
}

const isFighting = () => "turn" in (document.getElementById("order")?.dataset ?? {});

function openLoot(drawer, subject) {
  look({ drawer, subject });
  if (!has("gm") && !isFighting()) import("./loot.js").then(({ tryToOpen }) => tryToOpen(subject), () => {});
}

function openFeature(pin) {
  if (pin.matches(".of-chest")) openLoot("feature", pin.dataset.feature);
  else look({ drawer: "feature", subject: pin.dataset.feature });
}

// In a fight, aiming at it comes first. The GM's tap selects it, as it does any token.
const isBody = (token) =>
  token?.matches('[data-movable="false"]') && token.querySelector(".of-adversary.is-down") && !(isFighting() && aimButton(token.dataset.character));

function tap(hit) {
  if (asksForMenu(hit)) return;
  const door = held === "move" && tappedDoor(hit);
  if (door) swingOnce(door);
  else if (hit.feature && !hit.token && board.dataset.step === "idle") openFeature(hit.feature);
  else if (board.dataset.step === "idle" && isBody(hit.token)) openLoot("body", hit.token.dataset.character);
  else tool.tap?.(hit);
}

if (has("gm")) import("./dropping.js");
take("move");
refresh();
listen({ tap, grab, linger, menu, changed: () => (unsettled ? refresh() : show()) });
new ResizeObserver(refresh).observe(board.querySelector(".board-clear"));
new MutationObserver((changes) => {
  if (changes.every(({ target }) => target === sketch)) return;
  tool.pushed?.();
  refresh();
  // What a tool had begun belongs to the scene as it was.
  if (scene !== ground().scene || buttonOf(held).hidden) take("move");
  scene = ground().scene;
}).observe(map, {
  subtree: true,
  childList: true,
  attributeFilter: WATCHED.map((name) => `data-${name}`),
});

// data-take also works from a drawer.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-take], .board [data-tool], .board [data-act], .board [data-option]");
  if (!button) return;
  const { act, option, tool: name = button.dataset.take } = button.dataset;
  if (name) take(name);
  else if (act) (ACTS[act] ?? tool[act])(button);
  else {
    for (const other of all(`[data-option="${option}"]`)) other.setAttribute("aria-pressed", other === button);
    tool.chosen?.(option);
  }
  show();
});

board.addEventListener("input", show);
board.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("input") && tool.confirm?.());

// Chrome would take a quick stroke for a fling, and spend the next tap on stopping it.
map.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });

map.addEventListener("pointerleave", () => {
  tool.hover?.(undefined);
  show();
});

map.addEventListener("pointermove", (event) => {
  if (!tool.hover || isPressed()) return;
  tool.hover(pointAt([event.clientX, event.clientY]));
  show();
});

map.addEventListener("focusin", ({ target }) => {
  if (isPressed()) return;
  if (target.matches(".token, .feature")) bringIntoView(placeOf(target));
  if (target.matches(".door")) bringIntoView(handleOf(target));
});

map.addEventListener("keydown", (event) => {
  if (!event.target.matches(".door") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  (tool.pressDoor ?? swing)(event.target);
});

map.addEventListener("keydown", (event) => {
  const token = event.target.closest(".token");
  if (!token || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (held === "veil") tool.tap({ token });
  else pick(token.dataset.character);
});

map.addEventListener("keydown", (event) => {
  const isAsked = event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey);
  if (isAsked && menu(event.target.closest(".token"))) event.preventDefault();
});

map.addEventListener("keydown", (event) => {
  if (!event.target.matches(".feature") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  openFeature(event.target);
});

for (const type of ["keydown", "keyup", "focusout"]) {
  map.addEventListener(type, (event) => event.target.matches(".token") && tool.key?.(event));
}

// Escape drops what the tool had begun or, if that changes nothing, the tool itself.
document.addEventListener("keydown", async ({ key, target }) => {
  if (key !== "Escape" || target.closest("[role=dialog]")) return;
  const { step } = board.dataset;
  await take(held);
  if (board.dataset.step === step) take("move");
});

document.addEventListener("pointerdown", ({ target }) => {
  if (board.contains(target)) return;
  tool.blur?.();
  show();
});
