// What the scene needs beyond the server's SVG. Each painter is loaded when a scene first calls for it.

import { onMove } from "./camera.js";
import { board, ground, has } from "./paper.js";

const PAINTERS = { picture: "./picture.js", free: "./scalebar.js" };
const loaded = {};

export function followScene() {
  board.dataset.traits = ground().traits;
  if (has("hex")) import("./hexagons.js");
  for (const [trait, address] of Object.entries(PAINTERS)) {
    if (has(trait)) {
      loaded[trait] ??= import(address).then((painter) => {
        onMove(painter.paint);
        return painter;
      });
    }
    loaded[trait]?.then((painter) => {
      painter.read?.();
      painter.paint();
    });
  }
}
