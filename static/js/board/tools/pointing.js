// The ruler and the ping. The server does the measuring, so the figure is the rules' own.

import { pixels } from "../camera.js";
import { dot, line, map, placeOf, snap } from "../paper.js";
import * as signals from "../signals.js";
import { isSecret, toggleSecret } from "./secrecy.js";

const MOST_POINTS = 20;

export function ruler() {
  let points = [];

  const anchor = ({ token, point }) => (token ? placeOf(token) : snap(point));

  function measure(way) {
    points = way.slice(0, MOST_POINTS);
    if (points.length > 1) signals.hold(points, [], isSecret("ruler"));
    else signals.rest();
  }

  return {
    step: () => (points.length ? "measuring" : "ruler"),
    subject: () => map.querySelector(".gesture.is-own"),
    tap: (hit) => measure([...points, anchor(hit)]),
    grab: (hit) => ({
      move: (point, { altKey }) => measure([anchor(hit), altKey ? point : snap(point)]),
      drop: (done) => done || measure([]),
    }),
    sketch() {
      const way = points.length > 1 ? [line(points, "casing"), line(points, "tape")] : [];
      return [...way, ...points.map((point) => dot(point, pixels(5), "chosen"))];
    },
    "drop-point": () => measure(points.slice(0, -1)),
    secret(button) {
      toggleSecret(button);
      measure(points);
    },
    stop: signals.rest,
  };
}

export const ping = () => ({ step: () => "ping", tap: ({ point }) => signals.ping(point) });
