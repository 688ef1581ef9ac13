// Pan and zoom. They live in the <svg>'s viewBox, which the server's pushes never touch.

import { UNIT, all, board, ground, map, outlineOf, placeOf } from "./paper.js";

const LEGIBLE = 0.8 * UNIT;
const CLOSEST = 3 * UNIT;

let centre = [0, 0];
let scale = UNIT; // Pixels in a square.
let fitted = true; // Until somebody pans or zooms, the view keeps the whole scene in sight.
let started = false;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const size = () => [board.clientWidth, board.clientHeight];

export const pixels = (count) => count / scale;
export const boost = () => clamp((0.7 * UNIT) / scale, 1, 1.5);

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
  const [tools, legend] = board.dataset.room === "tight" ? [0, 0] : [60, 22];
  const scale = Math.min((width - tools) / (right - left), (height - legend) / (bottom - top));
  return { scale, centre: [(left + right - tools / scale) / 2, (top + bottom + legend / scale) / 2] };
}

function show() {
  centre = extent().map(([low, high], axis) => clamp(centre[axis], low, high));
  const span = size().map(pixels);
  const corner = centre.map((middle, axis) => middle - span[axis] / 2);
  map.setAttribute("viewBox", [...corner, ...span].map((length) => length * UNIT).join(" "));
  map.style.setProperty("--pixel", UNIT / scale);
  map.style.setProperty("--boost", boost());
  map.classList.toggle("is-far", scale < 0.6 * UNIT);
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
  const room = size().map((length) => Math.max(0, pixels(length / 2 - 60)));
  centre = centre.map((middle, axis) => clamp(middle, point[axis] - room[axis], point[axis] + room[axis]));
  show();
}

// Where the whole scene would be too small to read, start on the seat's own token.
function start() {
  const mine = all('[data-movable="true"]');
  const own = mine.find((token) => token.matches('[aria-pressed="true"]')) ?? mine[0];
  started = true;
  if (!own || scale >= 0.6 * UNIT) return;
  centre = placeOf(own);
  zoom(LEGIBLE / scale);
}

export function settle() {
  const [width, height] = size();
  if (!width || !height) return;
  board.dataset.room = width < 480 || height < 290 ? "tight" : height < 440 ? "low" : "ample";
  if (fitted) fit();
  else show();
  if (!started) start();
}
