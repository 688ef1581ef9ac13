// Aims an area. The point goes up in the page's focus, and the server draws what it would catch.

import { focus, look } from "../../page/focus.js";
import { bringIntoView } from "../camera.js";
import { board, ground, placeOf, rounded, snap } from "../paper.js";
import * as signals from "../signals.js";
import { buttonOf } from "../toolbar.js";

const PACE_MS = 60;
const MARGIN = 110; // Pixels of the map to show around the first aim.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let waiting;

const form = () => document.getElementById("aim-form");
const drawn = (name) => JSON.parse(form()?.dataset[name] ?? "null");
const updated = () => new Promise((done) => document.addEventListener("table:updated", done, { once: true }));
const leave = () => buttonOf("move").click();

// `command` is the JSON of what is to be aimed.
export async function begin(command) {
  look({ drawer: "", tab: "table" });
  // A change of scene puts any tool down.
  while (ground().backstage) await updated();
  waiting = command;
  buttonOf("aim").click();
}

export function aim() {
  const { character } = focus;
  let isPinned = false; // Once a point has been chosen, the mouse can go to the button.
  let isNew = true;
  let wanted = null;
  let pacing;

  look({ aiming: waiting ?? "", aim: null, origin: null });
  waiting = undefined;

  // A direction is free. A centre goes where a token would stand.
  const placed = (point) => (drawn("directed") ? rounded(point) : snap(point));

  function tell() {
    const isStale = String(wanted) !== String(focus.aim);
    if (isStale) look({ aim: wanted });
    pacing = isStale && setTimeout(tell, PACE_MS);
  }

  function pointAt(point) {
    wanted = point;
    if (!pacing) tell();
  }

  function choose(point) {
    if (drawn("lacksOrigin")) {
      isPinned = false;
      return look({ origin: snap(point) });
    }
    isPinned = true;
    pointAt(point);
  }

  function followServer() {
    if (focus.character !== character) return leave();
    const signal = !focus.to && drawn("signal");
    if (signal) signals.holdArea(signal);
    else signals.rest();
    if (!isNew || !form()) return;
    isNew = false;
    form().addEventListener("form:sent", finish);
    for (const part of [form(), board]) part.scrollIntoView({ block: "nearest" });
    form().focus({ preventScroll: true });
    if (drawn("aim")) bringIntoView(drawn("aim"), MARGIN);
  }

  function finish() {
    look({ bar: [] });
    leave();
  }

  // Before the board's own keys, which would move or select the token that has the keyboard.
  function onKey(event) {
    const { key, target } = event;
    if (!form() || target.closest("input, textarea, select, [role=dialog]")) return;
    const from = wanted ?? drawn("aim") ?? snap(JSON.parse(ground().size).map((side) => side / 2));
    if (key in ARROWS) {
      isPinned = true;
      pointAt(placed(from.map((along, axis) => along + ARROWS[key][axis])));
      bringIntoView(wanted);
    } else if (key === " " && target.matches(".token")) choose(placeOf(target));
    else if (key !== "Enter" || target.closest("button:enabled, a, summary")) return;
    else if (drawn("lacksOrigin")) choose(from);
    else document.getElementById("aim-confirm")?.click();
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener("table:updated", followServer);
  document.addEventListener("keydown", onKey, true);

  return {
    step: () => "aim",
    tap: ({ token, point }) => choose(token ? placeOf(token) : placed(point)),
    hover: (point) => isPinned || pointAt(point ? placed(point) : null),
    stop() {
      document.removeEventListener("table:updated", followServer);
      document.removeEventListener("keydown", onKey, true);
      clearTimeout(pacing);
      signals.rest();
      look({ aiming: "" });
    },
  };
}
