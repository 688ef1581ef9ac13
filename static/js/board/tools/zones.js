// The tools that work on zones.

import { send } from "../../forms/commands.js";
import { look } from "../../page/focus.js";
import { pixels } from "../camera.js";
import { REACH, after, distinct, handle } from "./handles.js";
import { all, distance, dot, ground, halfway, line, nearest, outlineOf, regionOf, rounded } from "../paper.js";

const cornersBeside = (region) => all(".region").filter((other) => other !== region).flatMap(outlineOf);
const snapped = (point, region) => nearest(cornersBeside(region), point, pixels(16)) ?? rounded(point);
const openZone = (region) => look({ drawer: "zone", subject: region.dataset.zone });

// A hand overshoots where it closes a loop: cut the stroke where its two ends come closest.
function loopOf(stroke) {
  const third = Math.ceil(stroke.length / 3);
  const pairs = stroke.slice(0, third).map((point) => [point, nearest(stroke.slice(-third), point, Infinity)]);
  const [[start, end]] = pairs.sort((a, b) => distance(...a) - distance(...b));
  return stroke.slice(stroke.indexOf(start), stroke.indexOf(end));
}

// Visvalingam's method: drop the corner that matters least, until they all matter.
function simplified(points) {
  while (points.length > 4) {
    const areas = points.map(([x, y], index) => {
      const [[a, b], [c, d]] = [after(points, index + points.length - 2), after(points, index)];
      return Math.abs((a - x) * (d - y) - (c - x) * (b - y)) / 2;
    });
    const least = Math.min(...areas);
    if (least > pixels(18) ** 2 && points.length <= 40) break;
    points.splice(areas.indexOf(least), 1);
  }
  return points;
}

export function draw(changed) {
  let corners = [];
  let stroke;
  let awaited; // The name of the zone just drawn, until a push brings it.

  async function create(outline) {
    const kept = corners;
    const name = ground().nextName;
    corners = [];
    awaited = name;
    if (!(await send({ type: "zone.create", scene: ground().backstage, name, outline: distinct(outline) }))) corners = kept;
    changed();
  }

  return {
    step: () => (corners.length > 2 ? "closable" : corners.length ? "drawing" : "draw"),
    tap({ point }) {
      const again = nearest(corners, point, pixels(REACH));
      if (!again) corners.push(snapped(point));
      else if (corners.length > 2) create(corners);
    },
    grab({ point }) {
      if (corners.length) return undefined;
      stroke = [point];
      return {
        move: (to) => distance(to, stroke[stroke.length - 1]) > pixels(5) && stroke.push(to),
        drop(done) {
          const loop = simplified(loopOf(stroke));
          if (done && loop.length > 2) create(loop.map((corner) => snapped(corner)));
          stroke = undefined;
        },
      };
    },
    sketch() {
      const magnets = cornersBeside().map((corner) => dot(corner, pixels(2.5), "handle"));
      const points = stroke ?? corners;
      const handles = corners.map((corner, index) => handle(corner, !index));
      return points.length ? [...magnets, line(points), ...handles] : magnets;
    },
    pushed() {
      const region = all(".region").find(({ dataset }) => dataset.name === awaited);
      if (!region) return;
      awaited = undefined;
      openZone(region);
    },
    finish: () => create(corners),
    "drop-corner": () => corners.pop(),
  };
}

export function reshape(changed) {
  let id;
  let draft; // The outline in hand, until the server has had its say.
  let chosen; // The index of a corner.

  const outline = () => draft ?? (regionOf(id) ? outlineOf(regionOf(id)) : []);
  const middles = (corners) => corners.map((corner, index) => halfway(corner, after(corners, index)));
  const roomy = (corners) => (middle, index) => distance(middle, corners[index]) > pixels(REACH);

  // Chooses the corner at a point. The middle of a side becomes a new corner.
  function choose(point) {
    const corners = outline();
    const sides = middles(corners);
    const found = nearest([...corners, ...sides.filter(roomy(corners))], point, pixels(REACH));
    if (sides.includes(found)) corners.splice(sides.indexOf(found) + 1, 0, found);
    chosen = found && corners.indexOf(found);
    return found && corners;
  }

  async function save(corners) {
    draft = corners;
    await send({ type: "zone.edit", zone: id, outline: distinct(corners).map(rounded) });
    if (draft === corners) draft = undefined;
    changed();
  }

  return {
    step: () => (!regionOf(id) ? "reshape" : chosen >= 0 && outline().length > 3 ? "corner" : "shaping"),
    subject: () => regionOf(id),
    tap({ point, region }) {
      const count = outline().length;
      const corners = choose(point);
      if (corners?.length > count) save(corners);
      if (corners) return;
      if (region && region === regionOf(id)) openZone(region);
      id = region?.dataset.zone;
    },
    grab({ point }) {
      const corners = choose(point)?.slice();
      const index = chosen;
      if (!corners) return undefined;
      draft = corners;
      return {
        move: (to) => (corners[index] = snapped(to, regionOf(id))),
        drop: (done) => (done ? save(corners) : (draft = undefined)),
      };
    },
    sketch() {
      const corners = outline();
      if (!corners.length) return [];
      return [
        line([...corners, corners[0]], "dashed"),
        ...middles(corners).filter(roomy(corners)).map((middle) => dot(middle, pixels(4), "handle")),
        ...corners.map((corner, index) => handle(corner, index === chosen)),
      ];
    },
    "drop-corner"() {
      save(outline().filter((_, index) => index !== chosen));
      chosen = undefined;
    },
    "open-zone": () => openZone(regionOf(id)),
  };
}

// Typing replaces a new zone's default name.
document.addEventListener("focusin", ({ target }) => target.matches("#zone-name [autofocus]") && target.select());
