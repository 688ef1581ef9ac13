// Paints the scene's picture on the canvas under the map, each tile as sharp as the zoom calls for.
//
// Tiles are laid on whole device pixels, so no seam shows. Each keeps the image that it has until a
// better or newer one is ready, so nothing flickers.

import { onScreen } from "./camera.js";
import { board, map } from "./paper.js";

const SIZES = [64, 128, 256, 512];
const AT_ONCE = 4; // A browser has six connections, and commands need theirs.
const MOST_PIXELS = 24e6; // Beyond that, tiles that are out of sight are forgotten.
const RETRY_MS = 3000;

const canvas = board.querySelector("canvas");
const pen = canvas.getContext("2d");
const tiles = new Map(); // By id: { box, link } from the server, and { held, loading } of our own.
let version;
let loading = 0;

export function read() {
  const layer = map.querySelector("#picture");
  const before = new Map(version === layer.dataset.version ? tiles : []);
  version = layer.dataset.version;
  tiles.clear();
  for (const { id, dataset } of layer.children) {
    tiles.set(id, Object.assign(before.get(id) ?? {}, { box: JSON.parse(dataset.box), link: dataset.link }));
  }
}

export function paint() {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [board.clientWidth, board.clientHeight].map((length) => Math.round(length * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  const inSight = [];
  let side = 0; // Of a whole tile: those of the last row and column are cut.
  for (const tile of tiles.values()) {
    const corners = [tile.box.slice(0, 2), tile.box.slice(2)].flatMap(onScreen);
    const [left, top, right, bottom] = corners.map((length) => Math.round(length * density));
    side = Math.max(side, right - left, bottom - top);
    if (right < 0 || bottom < 0 || left > width || top > height) continue;
    if (tile.held) pen.drawImage(tile.held.image, left, top, right - left, bottom - top);
    tile.remoteness = Math.hypot(left + right - width, top + bottom - height);
    inSight.push(tile);
  }
  fetchFor(inSight, SIZES.find((size) => size * 1.15 >= side) ?? 512);
  forgetBeyond(inSight);
}

// Holes first, and then from the middle outwards.
function fetchFor(inSight, size) {
  const wanting = inSight.filter(({ held, link }) => held?.link !== link || held.size < size);
  canvas.dataset.sharp = !wanting.length;
  const next = wanting.filter((tile) => !tile.loading).sort((a, b) => !b.held - !a.held || a.remoteness - b.remoteness);
  for (const tile of next.slice(0, AT_ONCE - loading)) load(tile, size);
}

function load(tile, size) {
  const { link } = tile;
  const image = new Image();
  const finish = () => {
    tile.loading = false;
    loading -= 1;
    paintSoon();
  };
  image.onload = () => {
    tile.held = { image, link, size };
    finish();
  };
  image.onerror = () => setTimeout(finish, RETRY_MS);
  image.src = `${link}&size=${size}`;
  tile.loading = true;
  loading += 1;
}

// Not on the next frame: a tab in the background has none, and should be ready when it is shown.
let pending;
function paintSoon() {
  pending ??= setTimeout(() => {
    pending = undefined;
    paint();
  });
}

function forgetBeyond(inSight) {
  const held = [...tiles.values()].filter((tile) => tile.held);
  if (held.reduce((sum, tile) => sum + tile.held.size ** 2, 0) < MOST_PIXELS) return;
  for (const tile of held) if (tile.held.size > 128 && !inSight.includes(tile)) tile.held = undefined;
}
