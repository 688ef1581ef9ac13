// A grid of hexagons, as app/world/geometry/hexagons.py lays it out: { first, width, flat }, where
// `first` is the middle of one. Flat hexagons are pointed ones with the axes swapped.

import { distance, ground, nearest, snappers } from "./paper.js";

export const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;

const turned = ([x, y], flat) => (flat ? [y, x] : [x, y]);

function ofTheScene() {
  const flat = ground().hexagons === "flat";
  const [along, across] = turned(JSON.parse(ground().offset), flat);
  return { first: turned([along + 0.5, across + RADIUS], flat), width: 1, flat };
}

// The nearest middle or, with a `shift` of -1 or 1, the nearest of the corners before or after one.
function spotNear(point, { first, width, flat }, shift) {
  const [[x, y], [left, top]] = [turned(point, flat), turned(first, flat)];
  const origin = top + shift * RADIUS * width;
  const before = Math.floor((y - origin) / width / PITCH);
  const spots = [before, before + 1].map((line) => {
    // A tie goes each way in turn, so that an arrow key zigzags across the lines without drifting.
    const place = Math.round((x - left) / width - line / 2 + (line % 2 ? 0.01 : -0.01));
    return turned([left + (place + line / 2) * width, origin + line * PITCH * width], flat);
  });
  return spots[distance(spots[0], point) < distance(spots[1], point) ? 0 : 1];
}

const stored = (point) => point.map((length) => Number(length.toFixed(4)));

export const cornerNear = (point, grid = ofTheScene()) => stored(nearest([-1, 1].map((shift) => spotNear(point, grid, shift)), point, Infinity));

snappers.hex = (point, size) => stored(spotNear(point, ofTheScene(), size < 1 || Math.round(size) % 2 ? 0 : -1));
