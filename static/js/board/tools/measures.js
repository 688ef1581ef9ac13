// The tools that tell a scene how large its picture is.

import { send } from "../../forms/commands.js";
import { pixels } from "../camera.js";
import { boxBetween, pair, typed } from "./handles.js";
import { UNIT, board, dot, element, ground, line } from "../paper.js";

const MOST_LINES = 500;

// A ring, through which the spot that it marks can be seen.
export const sight = (point) => [dot(point, pixels(13), "sight"), dot(point, pixels(1.5), "handle")];
const longerSide = ([x, y], [u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v));
export const leave = () => board.querySelector('[data-tool="move"]').click();

function gridThrough(corner, side) {
  const size = JSON.parse(ground().size);
  if (!(Math.max(...size) / side <= MOST_LINES)) return [];
  const [xs, ys] = size.map((length, axis) => {
    const first = ((corner[axis] % side) + side) % side;
    return Array.from({ length: (length - first) / side + 1 }, (_, index) => (first + index * side) * UNIT);
  });
  const d = [...xs.map((x) => `M${x} 0V${size[1] * UNIT}`), ...ys.map((y) => `M0 ${y}H${size[0] * UNIT}`)].join("");
  return [element("path", { class: "trial-grid", d })];
}

export function align() {
  const { ends, tap, grab } = pair();
  const box = board.querySelector('input[name="squares"]');
  const side = () => longerSide(...ends) / Math.max(typed("squares"), 0);
  box.value = box.defaultValue;

  // The error of a small block adds up across the picture. A far crossing divides it instead.
  function stretchTo(point) {
    const squares = Math.round(longerSide(ends[0], point) / side());
    if (!(squares >= 1 && squares <= MOST_LINES)) return;
    box.value = squares;
    ends[1] = point;
  }

  return {
    step: () => (ends.length < 2 ? "align" : "aligning"),
    tap: (hit) => tap(hit) || stretchTo(hit.point),
    grab,
    sketch() {
      const trial = ends.length < 2 ? [] : [...gridThrough(ends[0], side()), line(boxBetween(...ends), "marked")];
      return [...trial, ...ends.flatMap(sight)];
    },
    async confirm() {
      const [corner, opposite] = ends;
      if (await send({ type: "scene.align", scene: ground().scene, corner, opposite, squares: typed("squares") })) leave();
    },
  };
}

export function scale() {
  const { ends, tap, grab } = pair();
  return {
    step: () => (ends.length < 2 ? "scale" : "scaling"),
    tap,
    grab,
    sketch: () => (ends.length ? [line(ends, "marked"), ...ends.flatMap(sight)] : []),
    async confirm() {
      const [start, end] = ends;
      if (await send({ type: "scene.scale", scene: ground().scene, start, end, metres: typed("metres") })) leave();
    },
  };
}
