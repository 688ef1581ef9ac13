// The GM's hand on the fog.

import { send } from "../../forms/commands.js";
import { pixels } from "../camera.js";
import { REACH, boxBetween, distinct, handle, thinned } from "./handles.js";
import { board, distance, dot, ground, has, line, nearest, option, outlineOf, rounded } from "../paper.js";

export function fog(changed) {
  let points = []; // The shape in hand.
  let pointer;
  const sent = new Set(); // Sketches stay until the server has answered.

  const shape = () => option("fog-shape");
  const reveals = () => option("fog-mode") === "reveal";
  const radius = () => Math.min(Math.max(pixels(option("fog-brush")), 0.1), 50);
  const outline = (corners) => (shape() === "rectangle" ? boxBetween(corners[0], corners[corners.length - 1]) : corners);
  const wash = () => (reveals() ? "revealing" : "hiding");

  // The last scene may have had zones.
  if (shape() === "zone" && !has("zoned")) board.querySelector('[data-option="fog-shape"]').click();

  function drawn(corners) {
    if (shape() !== "brush") return line(outline(corners), wash());
    const stroke = line([corners[0], ...corners], `brush ${wash()}`);
    stroke.style.setProperty("--radius", radius());
    return stroke;
  }

  async function paint(fields, sketch) {
    points = [];
    if (sketch) sent.add(sketch);
    await send({ type: "fog.paint", scene: ground().scene, reveal: reveals(), ...fields });
    sent.delete(sketch);
    changed();
  }

  function finish() {
    const corners = distinct(thinned(outline(points), 200).map(rounded));
    if (shape() === "brush") paint({ stroke: thinned(points, 500).map(rounded), radius: radius() }, drawn(points));
    else if (corners.length > 2) paint({ outline: corners }, drawn(points));
    else points = [];
  }

  return {
    step() {
      if (!has("fog")) return "fog-off";
      return shape() === "polygon" && points.length > 2 ? "fog-closable" : `fog-${shape()}`;
    },
    hover: (point) => (pointer = point),
    tap({ point, region }) {
      if (!has("fog")) return;
      if (shape() === "zone") {
        if (region) paint({ zone: region.dataset.zone }, line(outlineOf(region), wash()));
        return;
      }
      const closes = shape() === "polygon" && nearest(points, point, pixels(REACH));
      if (!closes) points.push(point);
      const enough = { brush: 1, rectangle: 2, polygon: closes ? 3 : Infinity };
      if (points.length >= enough[shape()]) finish();
    },
    grab({ point }) {
      if (!has("fog") || shape() === "zone" || points.length) return undefined;
      points = [point];
      pointer = undefined;
      return {
        move: (to) => distance(to, points[points.length - 1] ?? to) > pixels(3) && points.push(to),
        drop: (done) => (done && points.length ? finish() : (points = [])),
      };
    },
    sketch() {
      if (!has("fog")) return [];
      if (!points.length) return [...sent, ...(pointer && shape() === "brush" ? [dot(pointer, radius(), "dashed")] : [])];
      const start = shape() === "brush" ? [] : [handle(points[0], true)];
      return [...sent, drawn(pointer ? [...points, pointer] : points), ...start];
    },
    chosen: () => (points = []),
    "close-shape": finish,
    "fog-on": () => send({ type: "scene.edit", scene: ground().scene, fog: true }),
  };
}
