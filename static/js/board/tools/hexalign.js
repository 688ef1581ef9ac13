// The tool that fits a scene's hexagons to those of its picture.

import { send } from "../../forms/commands.js";
import { pixels } from "../camera.js";
import { RADIUS, cornerNear } from "../hexagons.js";
import { pair } from "./handles.js";
import { leave, sight } from "./measures.js";
import { UNIT, distance, element, ground, halfway, line } from "../paper.js";

const MOST_HEXAGONS = 500;

// The grid in which one hexagon has these opposite corners.
function gridOf(ends) {
  const [[x, y], [u, v]] = ends;
  const flat = Math.round(Math.atan2(v - y, u - x) / (Math.PI / 6)) % 2 === 0;
  return { first: halfway(...ends), width: distance(...ends) / (2 * RADIUS), flat };
}

// With the tile of templates/board/layers/hexagons.html, whose first hexagon is around the origin.
function drawn({ first: [x, y], width, flat }) {
  const size = JSON.parse(ground().size);
  if (!(Math.max(...size) / width <= MOST_HEXAGONS)) return [];
  const axes = flat ? [0, width, width, 0] : [width, 0, 0, width];
  const tiles = element("pattern", { id: "trial-hexagons", href: "#hexagons", patternTransform: `matrix(${axes} ${x * UNIT} ${y * UNIT})` });
  tiles.append(element("use", { href: "#hexagon-tile", stroke: "#35e0ff", "stroke-width": (pixels(1.2) * UNIT) / width }));
  return [tiles, element("rect", { class: "trial-hexagons", width: size[0] * UNIT, height: size[1] * UNIT, fill: "url(#trial-hexagons)" })];
}

export function hexalign() {
  const { ends, tap, grab } = pair();

  // The error of one hexagon adds up across the picture. A far corner divides it instead.
  function stretchTo(point) {
    const grid = gridOf(ends);
    const ratio = distance(grid.first, point) / distance(grid.first, cornerNear(point, grid));
    if (!(distance(grid.first, point) > grid.width && Number.isFinite(ratio))) return;
    ends.splice(0, 2, ...ends.map((end) => end.map((at, axis) => grid.first[axis] + (at - grid.first[axis]) * ratio)));
  }

  return {
    step: () => (ends.length < 2 ? "hexalign" : "hexaligning"),
    tap: (hit) => tap(hit) || stretchTo(hit.point),
    grab,
    sketch: () => [...(ends.length < 2 ? [] : [...drawn(gridOf(ends)), line(ends, "marked")]), ...ends.flatMap(sight)],
    async confirm() {
      const [corner, opposite] = ends;
      if (await send({ type: "scene.align", scene: ground().scene, corner, opposite })) leave();
    },
  };
}
