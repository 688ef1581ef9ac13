// Pan and zoom. They live in the <svg>'s viewBox, which the server's pushes never touch.

import { UNIT, all, board, ground, has, map, outlineOf, placeOf } from "./paper.js";

const FAR = 0.62 * UNIT;
const REMOTE = 0.25 * UNIT;
const LEGIBLE = 0.8 * UNIT;
const GLIMPSE = 1.3 * UNIT; // The little that shows through the fog is not blown up beyond this.
const FINGERTIP = 44;
const AHEAD = 1.8; // Squares that stay in sight beyond a token that has walked.
const TOOLBAR = 418; // Pixels that the GM's column of nine buttons needs.

const clear = board.querySelector(".board-clear");
const byTouch = matchMedia("(pointer: coarse)");
const watchers = [];
let centre = [0, 0]; // The point of the scene that is at `middle`.
let scale = UNIT; // Pixels in a square.
let size = [0, 0]; // The board's, in pixels.
let room = size; // That of the part of it which no control covers.
let middle = size; // Where the middle of that part is on the board.
let limits = [[0, 1], [0, 1]]; // From low to high on each axis: the scene, and whatever has strayed out of it.
let known = limits; // The same, for as much of it as the fog shows.
let fitted = true; // Until somebody pans or zooms, the view keeps all that is known in sight.
let isWholeWanted; // Somebody has asked for the whole map, however small that makes it.
let unshifted; // The top of the view, before a taller action bar pushed the seat's token up into what is left.
let last; // How things stood when the view last settled.

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const seen = () => map.querySelector("#fog").dataset.seen;

export const onMove = (watcher) => watchers.push(watcher);
export const pixels = (count) => count / scale;
export const boost = () => clamp(Math.sqrt(UNIT / scale), 1, 1.5);
export const onScreen = (point) => point.map((along, axis) => (along - centre[axis]) * scale + middle[axis]);

export function pointAt([x, y]) {
  const box = map.getBoundingClientRect();
  return [centre[0] + pixels(x - box.x - middle[0]), centre[1] + pixels(y - box.y - middle[1])];
}

function extentOf(points) {
  const along = (axis) => points.map((point) => point[axis]);
  return [0, 1].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
}

function roomAround(token) {
  const [x, y] = placeOf(token);
  return [[x - 1, y - 1], [x + 1, y + 1.2]];
}

function measure() {
  const tokens = all(".token").flatMap(roomAround);
  const box = seen() && JSON.parse(seen());
  size = [board.clientWidth, board.clientHeight];
  room = [clear.offsetWidth, clear.offsetHeight];
  middle = [clear.offsetLeft + room[0] / 2, clear.offsetTop + room[1] / 2];
  limits = extentOf([[0, 0], JSON.parse(ground().size), ...tokens, ...all(".region").flatMap(outlineOf)]);
  known = box ? extentOf([box.slice(0, 2), box.slice(2), ...tokens]) : limits;
}

function framing([[left, right], [top, bottom]]) {
  // Where the fog begins there may be a door, whose handle needs some room.
  const margin = seen() ? 20 : 0;
  const most = Math.min((room[0] - margin) / (right - left), (room[1] - margin) / (bottom - top));
  return { scale: seen() ? Math.min(most, GLIMPSE) : most, centre: [(left + right) / 2, (top + bottom) / 2] };
}

function show() {
  unshifted = undefined;
  centre = limits.map(([low, high], axis) => clamp(centre[axis], low, high));
  const span = size.map(pixels);
  const corner = centre.map((along, axis) => along - pixels(middle[axis]));
  map.setAttribute("viewBox", [...corner, ...span].map((length) => length * UNIT).join(" "));
  map.style.setProperty("--pixel", UNIT / scale);
  map.style.setProperty("--boost", boost());
  map.classList.toggle("is-far", scale < FAR);
  map.classList.toggle("is-remote", scale < REMOTE);
  for (const watcher of watchers) watcher();
}

export function showWhole() {
  isWholeWanted = true;
  fit();
}

function fit() {
  ({ scale, centre } = framing(known));
  fitted = true;
  show();
}

export function pan(from, to) {
  centre = centre.map((along, axis) => along - pixels(to[axis] - from[axis]));
  fitted = false;
  show();
}

export function zoom(factor, around = centre) {
  const whole = framing(limits).scale;
  const next = clamp(scale * factor, whole * 0.6, Math.max(3 * UNIT, 2 * ground().density, whole));
  centre = centre.map((along, axis) => around[axis] + ((along - around[axis]) * scale) / next);
  scale = next;
  fitted = false;
  show();
}

function isInView(point, margin) {
  return point.every((along, axis) => Math.abs(along - centre[axis]) <= pixels(room[axis] / 2 - Math.min(margin, room[axis] / 3)));
}

export function bringIntoView(point, margin = scale / 2) {
  if (!isInView(point, margin)) centreOn(point);
}

// As near to the middle as it can be without showing what lies beyond the scene.
function centreOn(point) {
  centre = limits.map(([low, high], axis) => {
    const half = Math.min(pixels(room[axis]), high - low) / 2;
    return clamp(point[axis], low + half, high - half);
  });
  show();
}

// Where the whole would be too small to play on, start among the tokens, with the seat's own in sight.
function start(own) {
  const [least, enough] = byTouch.matches && !has("zones") ? [0.8 * FINGERTIP, FINGERTIP] : [FAR, LEGIBLE];
  if (!own || scale >= least || (has("gm") && board.dataset.room !== "tight")) return;
  zoom(enough / scale);
  centreOn(extentOf(all(".token").map(placeOf)).map(([low, high]) => (low + high) / 2));
  bringIntoView(placeOf(own), AHEAD * scale);
}

// A player who has looked at the whole map goes on playing where their token has walked.
function follow(own, hasWalked) {
  if (hasWalked && byTouch.matches && !has("gm") && scale < FAR) start(own);
  bringIntoView(placeOf(own), hasWalked && !has("gm") ? AHEAD * scale : undefined);
}

// A walk stops for those who come into sight, who may be beyond the edge of a small screen.
function showWith(own, others) {
  if (others.every((token) => isInView(placeOf(token), scale / 2))) return;
  const whole = framing(extentOf([own, ...others].flatMap(roomAround)));
  zoom(clamp(whole.scale, Math.min(scale, FAR), scale) / scale);
  centre = whole.centre;
  show();
  bringIntoView(placeOf(own));
}

// Selecting a token may resize the board a little. The map holds still, for the tap that follows.
export function settle() {
  const [width, height] = [board.clientWidth, board.clientHeight];
  if (!width || clear.offsetHeight < UNIT) return;
  board.dataset.room = width < 480 || height < 290 ? "tight" : "ample";
  board.classList.toggle("is-folding", width < 480 || height < TOOLBAR || Boolean(board.closest("[data-layout=phone]")));
  const own = map.querySelector('.token[aria-pressed="true"]');
  const wasInView = own && isInView(placeOf(own), 0);
  measure();
  const now = {
    middle,
    scene: `${ground().scene} ${ground().size} ${!seen()}`,
    frame: `${room[0]} ${limits}`,
    room: `${room}`,
    height: room[1],
    own: own?.id,
    at: own?.dataset.at,
    tokens: all(".token").map(({ id }) => id),
  };
  const isNew = now.scene !== last?.scene;
  const hasWalked = !isNew && now.own === last.own && now.at !== last.at;
  const spare = framing(known).scale / scale;
  const isResized = now.room !== last?.room;
  const top = last && (unshifted ?? centre[1] - pixels(last.middle[1]));
  const wasShifted = unshifted;
  if (last && isResized) centre[1] = top + pixels(middle[1]);
  const spills = spare < 1 || [0, 1].some((end) => !isInView(known.map((range) => range[end]), -1));
  const awaitsTap = document.getElementById("walk-confirm");
  const refits = isNew || (fitted && !awaitsTap && (now.frame !== last.frame || spills || spare > 1.2));
  if (refits) fit();
  else show();
  if (isNew) isWholeWanted = false;
  if (refits && !isWholeWanted && (isNew || seen() || isResized)) start(own);
  else if (own && (now.own !== last.own || now.at !== last.at)) follow(own, hasWalked);
  else if (wasInView && !refits) {
    if (room[1] < last.height && !awaitsTap) bringIntoView(placeOf(own));
    unshifted = isResized ? top : wasShifted;
  }
  if (hasWalked && seen() && !has("gm")) showWith(own, all(".token").filter(({ id }) => !last.tokens.includes(id)));
  last = now;
}
