// Pan and zoom. They live in the <svg>'s viewBox, which the server's pushes never touch.

import { UNIT, all, board, ground, map, outlineOf, placeOf } from "./paper.js";

const FAR = 0.62 * UNIT;
const LEGIBLE = 0.8 * UNIT;
const CLOSEST = 3 * UNIT;

let centre = [0, 0];
let scale = UNIT; // Pixels in a square.
let fitted = true; // Until somebody pans or zooms, the view keeps the whole scene in sight.
let last; // How things stood when the view last settled.

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const size = () => [board.clientWidth, board.clientHeight];

export const pixels = (count) => count / scale;
export const boost = () => clamp(Math.sqrt(UNIT / scale), 1, 1.5);

export function pointAt([x, y]) {
  const box = map.getBoundingClientRect();
  return [centre[0] + pixels(x - box.x - box.width / 2), centre[1] + pixels(y - box.y - box.height / 2)];
}

// From low to high on each axis: the scene, and whatever has strayed out of it.
function extent() {
  const tokens = all(".token").map(placeOf).flatMap(([x, y]) => [[x - 1, y - 1], [x + 1, y + 1.2]]);
  const points = [[0, 0], JSON.parse(ground().size), ...tokens, ...all(".region").flatMap(outlineOf)];
  const along = (axis) => points.map((point) => point[axis]);
  return [0, 1].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
}

function whole() {
  const [[left, right], [top, bottom]] = extent();
  const [width, height] = size();
  const [tools, legend] = board.dataset.room === "tight" ? [0, 0] : [120, 22];
  const scale = Math.min((width - tools) / (right - left), (height - legend) / (bottom - top));
  return { scale, centre: [(left + right) / 2, (top + bottom + legend / scale) / 2] };
}

function show() {
  centre = extent().map(([low, high], axis) => clamp(centre[axis], low, high));
  const span = size().map(pixels);
  const corner = centre.map((middle, axis) => middle - span[axis] / 2);
  map.setAttribute("viewBox", [...corner, ...span].map((length) => length * UNIT).join(" "));
  map.style.setProperty("--pixel", UNIT / scale);
  map.style.setProperty("--boost", boost());
  map.classList.toggle("is-far", scale < FAR);
}

export function fit() {
  ({ scale, centre } = whole());
  fitted = true;
  show();
}

export function pan(from, to) {
  centre = centre.map((middle, axis) => middle - pixels(to[axis] - from[axis]));
  fitted = false;
  show();
}

export function zoom(factor, around = centre) {
  const next = clamp(scale * factor, whole().scale * 0.6, CLOSEST);
  centre = centre.map((middle, axis) => around[axis] + ((middle - around[axis]) * scale) / next);
  scale = next;
  fitted = false;
  show();
}

export function bringIntoView(point) {
  const room = size().map((length) => pixels(length / 2 - 20));
  if (point.some((along, axis) => Math.abs(along - centre[axis]) > room[axis])) centreOn(point);
}

// As near to the middle as it can be without showing what lies beyond the scene.
function centreOn(point) {
  centre = extent().map(([low, high], axis) => {
    const half = Math.min(pixels(size()[axis]), high - low) / 2;
    return clamp(point[axis], low + half, high - half);
  });
  show();
}

// Where the whole scene would be too small to read, start on the seat's own token.
function start(own) {
  if (!own || scale >= FAR) return;
  zoom(LEGIBLE / scale);
  centreOn(placeOf(own));
}

// Selecting a token may resize the board a little. The map holds still, for the tap that follows.
export function settle() {
  const [width, height] = size();
  if (!width || !height) return;
  board.dataset.room = width < 480 || height < 290 ? "tight" : "ample";
  const own = map.querySelector('.token[aria-pressed="true"]');
  const now = { height, frame: `${width} ${extent()}`, own: own && own.id + own.dataset.at };
  const spare = whole().scale / scale;
  if (last) centre[1] += pixels(height - last.height) / 2;
  if (fitted && (now.frame !== last?.frame || spare < 1 || spare > 1.2)) fit();
  else show();
  if (!last) start(own);
  else if (own && now.own !== last.own) bringIntoView(placeOf(own));
  last = now;
}
