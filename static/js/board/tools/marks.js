// The pen, labels and the eraser.

import { commit } from "../../forms/commands.js";
import { pixels } from "../camera.js";
import { UNIT, all, board, distance, dot, element, ground, line, option, rounded } from "../paper.js";
import { isSecret, toggleSecret } from "./secrecy.js";

const MOST_POINTS = 500;
const ERASER = 14; // Its radius, in pixels.

function create(points, label = "") {
  const style = { ink: option("ink"), secret: isSecret("pen") };
  return commit({ type: "drawing.create", scene: ground().backstage, points: points.map(rounded), label, ...style });
}

function inked(...shapes) {
  const mark = element("g", { class: `mark in-${option("ink")}${isSecret("pen") ? " is-secret" : ""}` });
  mark.append(...shapes);
  return mark;
}

function gap([x, y], [a, b], [c, d]) {
  const along = ((x - a) * (c - a) + (y - b) * (d - b)) / (distance([a, b], [c, d]) ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance([x, y], [a + (c - a) * share, b + (d - b) * share]);
}

// Douglas and Peucker's method: keep the point furthest from the chord, while it is far enough to see.
function simplified(points, tolerance) {
  if (points.length < 3) return points;
  const ends = [points[0], points[points.length - 1]];
  const gaps = points.map((point) => gap(point, ...ends));
  const worst = gaps.reduce((best, length, index) => (length > gaps[best] ? index : best), 0);
  if (gaps[worst] <= tolerance) return ends;
  return [...simplified(points.slice(0, worst + 1), tolerance), ...simplified(points.slice(worst), tolerance).slice(1)];
}

function shortEnough(points, tolerance = pixels(0.8)) {
  const kept = simplified(points, tolerance);
  return kept.length > MOST_POINTS ? shortEnough(kept, tolerance * 1.5) : kept;
}

export function pen(changed) {
  const strokes = new Set(); // The one in hand, and those on their way to the server.

  async function finish(stroke, done) {
    strokes.add(stroke);
    if (done) await create(shortEnough(stroke));
    strokes.delete(stroke);
    changed();
  }

  return {
    step: () => "pen",
    tap: ({ point }) => finish([point], true),
    grab({ point }) {
      const stroke = [point];
      strokes.add(stroke);
      return { move: (to) => stroke.push(to), drop: (done) => finish(stroke, done) };
    },
    sketch: () => [...strokes].map((stroke) => inked(line([stroke[0], ...stroke]))),
    secret: toggleSecret,
  };
}

export function label(changed) {
  const field = board.querySelector(".board-label");
  let spot;

  async function write() {
    const words = field.value.trim();
    if (!spot || !words) return;
    if (await create([spot], words)) [spot, field.value] = [undefined, ""];
    changed();
  }

  return {
    step: () => (spot ? "labelling" : "label"),
    tap({ point }) {
      spot = point;
      changed();
      field.focus();
    },
    sketch() {
      if (!spot || !field.value) return spot ? [dot(spot, pixels(5), "chosen")] : [];
      const words = element("text", { x: spot[0] * UNIT, y: spot[1] * UNIT + 6 });
      words.textContent = field.value;
      return [inked(words)];
    },
    confirm: write,
    secret: toggleSecret,
  };
}

// The line that a mark follows. A label's runs through its words.
function courseOf(mark) {
  const path = mark.querySelector("path");
  if (path) return path.getAttribute("d").slice(1, -2).split("L").map((pair) => pair.split(" ").map((length) => length / UNIT));
  const { x, y, width, height } = mark.getBBox();
  return [x, x + width].map((across) => [across / UNIT, (y + height - 12) / UNIT]);
}

export function eraser(changed) {
  let trail = [];

  function rubbing() {
    const courses = new Map(all("[data-erasable]").map((mark) => [mark, courseOf(mark)]));
    const touched = new Set();
    const touches = (point, course) => course.some((end, index) => gap(point, course[index - 1] ?? end, end) < pixels(ERASER));

    return {
      // A fast hand leaves gaps between two events, which are rubbed too.
      move(to) {
        const from = trail[0] ?? to;
        const steps = Math.ceil(distance(from, to) / pixels(ERASER)) || 1;
        for (let step = 1; step <= steps; step++) {
          const point = from.map((length, axis) => length + ((to[axis] - length) * step) / steps);
          for (const [mark, course] of courses) if (touches(point, course)) touched.add(mark);
        }
        for (const mark of touched) mark.classList.add("is-rubbed");
        trail = [to];
      },
      async drop(done) {
        const drawings = [...touched].filter((mark) => mark.isConnected).map((mark) => mark.dataset.erasable);
        trail = [];
        if (done && drawings.length) await commit({ type: "drawing.delete", drawings });
        for (const mark of touched) mark.classList.remove("is-rubbed");
        changed();
      },
    };
  }

  function grab({ point }) {
    const rub = rubbing();
    rub.move(point);
    return rub;
  }

  return {
    step: () => "eraser",
    grab,
    tap: (hit) => grab(hit).drop(true),
    sketch: () => trail.map((point) => dot(point, pixels(ERASER), "handle")),
  };
}
