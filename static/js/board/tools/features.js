// The GM's tool for entrances, stairs, traps and chests.

import { commit, send } from "../../forms/commands.js";
import { look } from "../../page/focus.js";
import { pixels, pointAt } from "../camera.js";
import { all, board, distance, dot, ground, map, option, placeOf, snap } from "../paper.js";
import { REACH } from "./handles.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const idOf = (pin) => pin.dataset.feature;
const pinOf = (id) => map.querySelector(`[data-feature="${id}"]`);
const middleOf = (pin) => JSON.parse(pin.dataset.middle);
const shifted = ([x, y], [u, v], [left, top] = [0, 0]) => [x + u - left, y + v - top];
const open = (id) => look({ drawer: "feature", subject: id });
const isWaiting = () => board.querySelector("[data-entrance]");

// By distance, so that one under a token can be taken hold of too.
function pinAt(point) {
  const gap = (pin) => distance(shifted(middleOf(pin), [0, -pixels(6)]), point);
  const [pin] = all(".feature").sort((a, b) => gap(a) - gap(b));
  return pin && gap(pin) < Math.max(pixels(REACH), 0.4) ? pin : undefined;
}

export function features(changed) {
  let chosen; // The id of the one that a tap on the ground would move.
  let carried; // Where the one in hand would go.
  let isAdding = false;

  if (isWaiting()) {
    for (const each of all('[data-option="feature"]')) each.setAttribute("aria-pressed", each.value === "entrance");
  }

  async function add(point) {
    if (isAdding) return; // A double tap places one.
    const [kind, [x, y], before, waited] = [option("feature"), snap(point), all(".feature"), isWaiting()];
    isAdding = true;
    const ok = await commit({ type: "feature.create", scene: ground().backstage, kind, x, y });
    isAdding = false;
    const added = all(".feature").find((pin) => !before.map(idOf).includes(idOf(pin)));
    if (ok && kind === "entrance" && waited) board.querySelector('[data-act="leave"]').click();
    else if (added && kind !== "entrance") open(idOf(added));
  }

  async function move(id, [x, y]) {
    await commit({ type: "feature.edit", feature: id, x, y });
    carried = undefined;
    changed();
  }

  // A patch's own point is in its first square, and its pin in the middle.
  const goalOf = (pin, middle) => snap(shifted(placeOf(pin), middle, middleOf(pin)));

  function key(event) {
    const pin = event.target.closest(".feature");
    if (pin && ARROWS[event.key]) move(idOf(pin), snap(shifted(placeOf(pin), ARROWS[event.key])));
    else if (pin && event.key === "Delete") send({ type: "feature.delete", feature: idOf(pin) });
    else return;
    event.preventDefault();
  }
  map.addEventListener("keydown", key);

  return {
    step: () => `feature-${pinOf(chosen) ? "chosen" : option("feature")}`,
    subject: () => pinOf(chosen),
    tap({ point }) {
      const [pin, held] = [pinAt(point), pinOf(chosen)];
      chosen = pin && pin !== held ? idOf(pin) : undefined;
      if (pin && pin === held) open(idOf(pin));
      else if (!pin && held) move(idOf(held), goalOf(held, point));
      else if (!pin) add(point);
    },
    grab({ point }) {
      const pin = pinAt(point);
      if (!pin) return undefined;
      const goal = (to) => goalOf(pin, shifted(middleOf(pin), to, point));
      return {
        move: (to) => (carried = { goal: goal(to), middle: shifted(middleOf(pin), goal(to), placeOf(pin)) }),
        drop: (done) => (done && carried ? move(idOf(pin), carried.goal) : (carried = undefined)),
      };
    },
    sketch() {
      const middle = carried?.middle ?? (pinOf(chosen) && middleOf(pinOf(chosen)));
      const radius = Math.max(0.58, pixels(30));
      return middle ? [dot(middle, radius, "casing"), dot(middle, radius, "ring")] : [];
    },
    "add-feature"() {
      const { x, y, width, height } = map.getBoundingClientRect();
      add(pointAt([x + width / 2, y + height / 2]));
    },
    "open-feature"() {
      open(chosen);
      chosen = undefined;
    },
    "erase-feature": () => send({ type: "feature.delete", feature: chosen }),
    stop: () => map.removeEventListener("keydown", key),
  };
}
