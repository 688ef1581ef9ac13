// What the GM's tools share: corners to take hold of, and the shapes between them.

import { pixels } from "../camera.js";
import { board, distance, dot, nearest } from "../paper.js";

export const REACH = 22; // Half a fingertip, in pixels.

export const handle = (point, chosen) => dot(point, pixels(chosen ? 10 : 7), chosen ? "chosen" : "handle");
export const after = (points, index) => points[(index + 1) % points.length];
export const distinct = (points) => points.filter((point, index) => distance(point, after(points, index)));
export const boxBetween = ([x, y], [u, v]) => [[x, y], [u, y], [u, v], [x, v], [x, y]];

export function thinned(points, most) {
  const every = Math.ceil(points.length / (most - 1));
  return points.filter((_, index) => index % every === 0 || index === points.length - 1);
}

// The number in one of the prompt's boxes. What is not one goes as typed, for the server to refuse.
export function typed(name) {
  const { value } = board.querySelector(`input[name="${name}"]`);
  return Number(value.replace(",", ".")) || value;
}

// Two points, set by a drag or by two taps. Either can then be dragged, or nudged by a tap beside it.
export function pair() {
  const ends = [];
  const endAt = (point) => ends.indexOf(nearest(ends, point, pixels(REACH)));
  return {
    ends,
    // Says whether the tap was of use.
    tap({ point }) {
      const index = ends.length < 2 ? ends.length : endAt(point);
      if (index >= 0) ends[index] = point;
      return index >= 0;
    },
    grab({ point }) {
      const isNew = !ends.length;
      if (isNew) ends.push(point, [...point]);
      const index = isNew ? 1 : endAt(point);
      if (index < 0) return undefined;
      // A corner follows the finger from where it is, so it need not be under it.
      const from = ends[index];
      return {
        move: (to) => (ends[index] = from.map((length, axis) => length + to[axis] - point[axis])),
        drop: (done) => done || (isNew ? ends.splice(0) : (ends[index] = from)),
      };
    },
  };
}
