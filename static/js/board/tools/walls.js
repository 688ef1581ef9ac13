// The tool that builds walls and openings, changes their kind, locks them and takes them down.

import { send } from "../../forms/commands.js";
import { pixels } from "../camera.js";
import { setDoor, swing, tappedDoor } from "../doors.js";
import { cornerNear } from "../hexagons.js";
import { REACH, handle } from "./handles.js";
import { all, distance, ground, has, line, nearest, option, rounded, snap } from "../paper.js";

const PULL = 13; // From how many pixels away a point snaps.

const KINDS = ["door", "window", "secret"];

const endsOf = ([x, y, u, v]) => [[x, y], [u, v]];

// What stands on the map: { ends }, with the id of a `wall` or the element of a `door`.
function survey() {
  const walls = all("[data-walls]").flatMap((block) => {
    const strokes = block.getAttribute("d").split("M").slice(1);
    return block.dataset.walls.split(" ").map((wall, index) => ({ wall, ends: endsOf(strokes[index].split(" ").map(Number)) }));
  });
  return [...all(".door").map((door) => ({ door, ends: endsOf(JSON.parse(door.dataset.ends)) })), ...walls];
}

function footOn({ ends: [[x, y], [u, v]] }, point) {
  const along = ((point[0] - x) * (u - x) + (point[1] - y) * (v - y)) / ((u - x) ** 2 + (v - y) ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return [x + (u - x) * share, y + (v - y) * share];
}

function around(built, point, reach) {
  const gap = (each) => distance(footOn(each, point), point);
  return built.filter((each) => gap(each) <= pixels(reach)).sort((a, b) => gap(a) - gap(b));
}

// To an end, or else onto a wall, or else to a crossing of the grid: sight finds the thinnest gap.
function snapped(built, point) {
  const near = around(built, point, PULL);
  const end = nearest(near.flatMap(({ ends }) => ends), point, pixels(PULL));
  const crossing = has("grid") && nearest([has("hex") ? cornerNear(point) : snap(point, 2)], point, pixels(PULL));
  if (end || !near.length) return end || crossing || rounded(point);
  const foot = footOn(near[0], crossing || point);
  return crossing && distance(foot, crossing) < 0.001 ? crossing : foot;
}

export function walls(changed) {
  let built = survey();
  let chain = []; // The corners so far. Each length is built as soon as it is drawn.
  let pointer;
  const doomed = new Set();
  const sent = new Set(); // Sketches stay until the server has answered.

  const mode = () => option("wall-mode");
  const opens = () => KINDS.includes(mode());
  const builds = () => opens() || mode() === "wall";
  const last = () => chain[chain.length - 1];
  const aimedAt = (point) => around(built, point, REACH).find(({ door }) => door || mode() === "erase");
  const lock = (door) => {
    const locked = !door.matches(".is-locked");
    setDoor(door, { locked, open: locked ? false : undefined });
  };
  const convert = (door) => setDoor(door, { kind: mode(), open: mode() === "door" ? undefined : false });
  const unhinge = (door) => send({ type: "door.delete", door: door.dataset.door });

  async function build(...ends) {
    const fields = opens() ? { type: "door.create", kind: mode(), ends: ends.flat() } : { type: "wall.create", points: ends };
    sent.add(ends);
    await send({ ...fields, scene: ground().scene });
    sent.delete(ends);
    changed();
  }

  function extend(point) {
    const corner = nearest(chain, point, pixels(PULL)) ?? snapped(built, point);
    if (last() && distance(last(), corner)) build(last(), corner);
    const isOver = chain.includes(corner) || (last() && opens());
    chain = isOver ? [] : [...chain, corner];
  }

  function erase() {
    const ids = [...new Set([...doomed].flatMap(({ wall }) => wall ?? []))];
    if (ids.length) send({ type: "wall.delete", scene: ground().scene, walls: ids });
    new Set([...doomed].flatMap(({ door }) => door ?? [])).forEach(unhinge);
    doomed.clear();
  }

  function rubbing(from) {
    return {
      // A quick hand jumps over walls between two events.
      move(to) {
        const steps = Math.ceil(distance(from, to) / pixels(8));
        for (let step = 0; step <= steps; step += 1) {
          for (const each of around(built, from.map((at, axis) => at + ((to[axis] - at) * step) / steps), 6)) doomed.add(each);
        }
        from = to;
      },
      drop: (done) => (done ? erase() : doomed.clear()),
    };
  }

  function stretching(from) {
    chain = [snapped(built, from)];
    return {
      move: (to) => (pointer = to),
      drop(done) {
        if (done) extend(pointer);
        chain = [];
        pointer = undefined;
      },
    };
  }

  return {
    step: () => (chain.length && mode() === "wall" ? "walls-chain" : `walls-${mode()}`),
    hover: (point) => (pointer = point),
    tap({ point }) {
      const aimed = aimedAt(point);
      const opening = opens() && !chain.length && tappedDoor({ point });
      if (opening) convert(opening);
      else if (builds()) extend(point);
      else if (aimed && mode() === "lock") lock(aimed.door);
      else if (aimed) {
        doomed.add(aimed);
        erase();
      }
    },
    grab({ point }) {
      if (mode() === "erase") return rubbing(point);
      // Halfway through a chain, a drag pans to where it goes next.
      return builds() && !chain.length ? stretching(point) : undefined;
    },
    sketch() {
      if (mode() === "lock") return [];
      if (!builds()) return [...doomed, pointer && aimedAt(pointer)].filter(Boolean).map(({ ends }) => line(ends, "doomed"));
      const ends = [last(), pointer && snapped(built, pointer)].filter(Boolean);
      const lines = [...sent, ...(ends.length > 1 ? [ends] : [])].map((each) => line(each, "marked"));
      return [...lines, ...ends.map((end) => handle(end, end === last()))];
    },
    pushed: () => (built = survey()),
    chosen: () => (chain = []),
    pressDoor: (door) => (({ lock, erase: unhinge })[mode()] ?? (opens() ? convert : swing))(door),
    "end-wall": () => (chain = []),
  };
}
