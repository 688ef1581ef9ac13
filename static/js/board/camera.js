// Pan and zoom. They live in the <svg>'s viewBox, which the server's pushes never touch.

import { UNIT, all, board, ground, has, map, outlineOf, placeOf } from "./paper.js";

const FAR = 0.62 * UNIT;
const REMOTE = 0.25 * UNIT;
const LEGIBLE = 0.8 * UNIT;
const GLIMPSE = 1.3 * UNIT; // The little that shows through the fog is not blown up beyond this.
const TOOLBAR = 418; // Pixels that the GM's column of nine buttons needs.

const watchers = [];
let centre = [0, 0];
let scale = UNIT; // Pixels in a square.
let size = [0, 0]; // The board's, in pixels.
let limits = [[0, 1], [0, 1]]; // From low to high on each axis: the scene, and whatever has strayed out of it.
let known = limits; // The same, for as much of it as the fog shows.
let fitted = true; // Until somebody pans or zooms, the view keeps all that is known in sight.
let last; // How things stood when the view last settled.

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const seen = () => map.querySelector("#fog").dataset.seen;

export const onMove = (watcher) => watchers.push(watcher);
export const pixels = (count) => count / scale;
export const boost = () => clamp(Math.sqrt(UNIT / scale), 1, 1.5);
export const onScreen = (point) => point.map((along, axis) => (along - centre[axis]) * scale + size[axis] / 2);

export function pointAt([x, y]) {
  const box = map.getBoundingClientRect();
  return [centre[0] + pixels(x - box.x - box.width / 2), centre[1] + pixels(y - box.y - box.height / 2)];
}

function extentOf(points) {
  const along = (axis) => points.map((point) => point[axis]);
  return [0, 1].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
}

function measure() {
  const tokens = all(".token").map(placeOf).flatMap(([x, y]) => [[x - 1, y - 1], [x + 1, y + 1.2]]);
  const box = seen() && JSON.parse(seen());
  size = [board.clientWidth, board.clientHeight];
  limits = extentOf([[0, 0], JSON.parse(ground().size), ...tokens, ...all(".region").flatMap(outlineOf)]);
  known = box ? extentOf([box.slice(0, 2), box.slice(2), ...tokens]) : limits;
}

function framing([[left, right], [top, bottom]]) {
  // Where the fog begins there may be a door, which no button should cover.
  const [tools, legend] = seen() ? [140, 40] : board.dataset.room === "tight" ? [0, 0] : [124, 22];
  const sides = board.querySelector(".board-zoom").offsetWidth ? tools : 0; // The shared screen has no tools.
  const most = Math.min((size[0] - sides) / (right - left), (size[1] - legend) / (bottom - top));
  const scale = seen() ? Math.min(most, GLIMPSE) : most;
  return { scale, centre: [(left + right) / 2, (top + bottom + (seen() ? 0 : legend) / scale) / 2] };
}

function show() {
  centre = limits.map(([low, high], axis) => clamp(centre[axis], low, high));
  const span = size.map(pixels);
  const corner = centre.map((middle, axis) => middle - span[axis] / 2);
  map.setAttribute("viewBox", [...corner, ...span].map((length) => length * UNIT).join(" "));
  map.style.setProperty("--pixel", UNIT / scale);
  map.style.setProperty("--boost", boost());
  map.classList.toggle("is-far", scale < FAR);
  map.classList.toggle("is-remote", scale < REMOTE);
  for (const watcher of watchers) watcher();
}

export function fit() {
  ({ scale, centre } = framing(known));
  fitted = true;
  show();
}

export function pan(from, to) {
  centre = centre.map((middle, axis) => middle - pixels(to[axis] - from[axis]));
  fitted = false;
  show();
}

export function zoom(factor, around = centre) {
  const whole = framing(limits).scale;
  const next = clamp(scale * factor, whole * 0.6, Math.max(3 * UNIT, 2 * ground().density, whole));
  centre = centre.map((middle, axis) => around[axis] + ((middle - around[axis]) * scale) / next);
  scale = next;
  fitted = false;
  show();
}

function isInView(point, margin) {
  return point.every((along, axis) => Math.abs(along - centre[axis]) <= pixels(size[axis] / 2 - margin));
}

export function bringIntoView(point, margin = 20) {
  if (!isInView(point, margin)) centreOn(point);
}

// As near to the middle as it can be without showing what lies beyond the scene.
function centreOn(point) {
  centre = limits.map(([low, high], axis) => {
    const half = Math.min(pixels(size[axis]), high - low) / 2;
    return clamp(point[axis], low + half, high - half);
  });
  show();
}

// Where the whole would be too small to play on, start among the tokens, with the seat's own in sight.
function start(own) {
  if (!own || scale >= FAR || (has("gm") && board.dataset.room !== "tight")) return;
  zoom(LEGIBLE / scale);
  centreOn(extentOf(all(".token").map(placeOf)).map(([low, high]) => (low + high) / 2));
  if (!isInView(placeOf(own), 50)) centreOn(placeOf(own));
}

// Selecting a token may resize the board a little. The map holds still, for the tap that follows.
export function settle() {
  const [width, height] = [board.clientWidth, board.clientHeight];
  if (!width || !height) return;
  board.dataset.room = width < 480 || height < 290 ? "tight" : "ample";
  board.classList.toggle("is-folding", width < 480 || height < TOOLBAR);
  measure();
  const own = map.querySelector('.token[aria-pressed="true"]');
  const now = {
    height,
    scene: `${ground().scene} ${ground().size} ${!seen()}`,
    frame: `${width} ${limits}`,
    own: own && own.id + own.dataset.at,
  };
  const isNew = now.scene !== last?.scene;
  const spare = framing(known).scale / scale;
  if (last) centre[1] += pixels(height - last.height) / 2;
  const spills = spare < 1 || [0, 1].some((end) => !isInView(known.map((range) => range[end]), -1));
  const refits = isNew || (fitted && (now.frame !== last.frame || spills || spare > 1.2));
  if (refits) fit();
  else show();
  if (isNew || (refits && seen())) start(own);
  else if (own && now.own !== last.own) bringIntoView(placeOf(own));
  last = now;
}
