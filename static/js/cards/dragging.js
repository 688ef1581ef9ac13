// Carrying a card to a place, a character or a pile. A finger picks it up by resting on it, so
// that a swipe still scrolls. Whatever a drag does, the card's drawer does too.

import { send } from "../forms/commands.js";
import { look } from "../page/focus.js";
import { clearRefusal } from "../page/notices.js";

const HOLD_MS = 300;
const SLACK = 8;
// The dock may open under a card that is picked up, and a tremor must not drop it there.
const SHORTEST_DRAG = 30;
const EDGE = 70;
let press = null;
let justDropped = false;

const isPersonal = (place) => !["stash", "shop", "deck", "discard", "use"].includes(place);

// What it means to drop the card there, if anything. The top of a deck is no card in particular.
function commandFor({ card, moved, usable, place: from, holder: owner }, target) {
  const { takes: place = "character", holder = target.dataset.unit } = target.dataset;
  const it = { card, moved: Number(moved) };
  const isGm = Boolean(target.closest(".is-gm"));
  const isHeld = isPersonal(from);
  if (holder === owner && (place === from || place === "character")) return null;
  if (!card) return isPersonal(place) ? { type: "deck.draw", pile: owner, character: holder } : null;
  switch (place) {
    case "use":
      return isHeld && usable !== undefined ? { type: "card.use", ...it } : null;
    case "shop":
      if (isHeld) return { type: "card.sell", ...it, pile: holder };
      return isGm ? { type: "card.move", ...it, pile: holder } : null;
    case "deck":
      return { type: "card.move", ...it, pile: holder };
    case "stash":
    case "discard":
      if (from === "shop" && !isGm) return null;
      return place === "stash" ? { type: "card.move", ...it, place } : { type: "card.discard", ...it };
    default:
      if (from === "shop") return { type: "card.buy", ...it, character: holder };
      return { type: "card.move", ...it, character: holder, ...(place === "character" ? {} : { place }) };
  }
}

function lift() {
  clearRefusal();
  press.ghost = document.createElement("div");
  press.ghost.className = "card-ghost";
  press.ghost.append(...press.source.cloneNode(true).children);
  press.ghost.style.width = `${press.source.offsetWidth}px`;
  document.body.append(press.ghost);
  press.source.classList.add("lifted");
  document.body.classList.add("carrying");
  follow();
}

// Once a frame, since the page may scroll under a pointer that keeps still.
function follow() {
  const { x, y, ghost, card } = press;
  ghost.style.transform = `translate(${x}px, ${y - 20}px) translate(-50%, -100%) rotate(4deg) scale(.6)`;
  for (const target of document.querySelectorAll("#card-dock [data-takes]")) {
    target.classList.toggle("welcoming", Boolean(commandFor(card, target)));
  }
  const touched = document.elementFromPoint(x, y);
  const under = touched?.closest("[data-takes], [data-unit]");
  press.command = under && commandFor(card, under);
  aimAt(press.command ? under : null);
  if (!touched?.closest(".targets")) scrollNearEdges(x, y);
  press.frame = requestAnimationFrame(follow);
}

function aimAt(target) {
  if (target !== press.target) press.target?.classList.remove("aimed");
  target?.classList.add("aimed");
  press.target = target;
}

function scrollNearEdges(x, y) {
  for (const scroller of document.querySelectorAll("main, #pane")) {
    const { top, bottom, left, right } = scroller.getBoundingClientRect();
    const beyond = Math.min(0, y - top - 2 * EDGE) + Math.max(0, y - bottom + 2 * EDGE);
    if (x > left && x < right) scroller.scrollTop += beyond / 6;
  }
}

function letGo() {
  if (!press) return;
  clearTimeout(press.timer);
  cancelAnimationFrame(press.frame);
  aimAt(null);
  press.ghost?.remove();
  press.source.classList.remove("lifted");
  document.body.classList.remove("carrying");
  press = null;
}

document.addEventListener("pointerdown", (event) => {
  letGo();
  justDropped = false;
  const source = event.target.closest("[data-card]");
  if (!source || event.button || !event.isPrimary) return;
  const from = { x: event.clientX, y: event.clientY };
  // The card as it was picked up: if it moves meanwhile, the server says who has it.
  press = { source, card: { ...source.dataset }, from, ...from, travel: 0 };
  if (event.pointerType !== "mouse") press.timer = setTimeout(lift, HOLD_MS);
});

document.addEventListener("pointermove", ({ clientX: x, clientY: y, pointerType }) => {
  if (!press) return;
  const travel = Math.max(press.travel, Math.hypot(x - press.from.x, y - press.from.y));
  Object.assign(press, { x, y, travel });
  if (!press.ghost && travel >= SLACK) (pointerType === "mouse" ? lift : letGo)();
});

document.addEventListener("pointerup", () => {
  if (press?.ghost && press.travel >= SHORTEST_DRAG) {
    cancelAnimationFrame(press.frame);
    follow();
    justDropped = true;
    if (press.command?.type === "card.use" && "aimed" in press.card) look({ drawer: "card", subject: press.card.card });
    else if (press.command) send(press.command);
  }
  letGo();
});

document.addEventListener("pointercancel", letGo);
document.addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
document.addEventListener("contextmenu", (event) => press && event.preventDefault());
document.getElementById("pane").addEventListener("touchmove", (event) => press?.ghost && event.preventDefault(), { passive: false });

document.addEventListener("click", ({ target }) => {
  document.getElementById(target.closest("[data-jump]")?.dataset.jump)?.scrollIntoView();
});

// A drag that ends where it began is not a tap.
document.addEventListener("click", (event) => {
  if (justDropped && event.detail) event.stopPropagation();
  justDropped = false;
}, { capture: true });
