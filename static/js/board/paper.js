// The board's elements, and what the server wrote on them. Points are [x, y], in squares.

export const board = document.querySelector(".board");
export const map = board.querySelector(".map");
export const UNIT = Number(map.dataset.unit);

export const all = (selector) => [...board.querySelectorAll(selector)];
export const ground = () => map.querySelector("#ground").dataset;
export const option = (name) => board.querySelector(`[data-option="${name}"][aria-pressed="true"]`).value;
export const tokenOf = (id) => map.querySelector(`[data-token="${id}"]`);
export const regionOf = (id) => map.querySelector(`[data-zone="${id}"]`);
export const placeOf = (token) => JSON.parse(token.dataset.at);
export const outlineOf = (region) => JSON.parse(region.dataset.outline);

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
export const halfway = ([x, y], [u, v]) => [(x + u) / 2, (y + v) / 2];
export const rounded = (point) => point.map((length) => Math.round(length * 100) / 100);

// Asks about the scene's traits: "grid free" is either, "grid+picture" is both, and "!fog" is without.
export function has(needs) {
  const traits = ground().traits.split(" ");
  const holds = (trait) => traits.includes(trait.replace("!", "")) !== trait.startsWith("!");
  return needs.split(" ").some((way) => way.split("+").every(holds));
}

// By layout. hexagons.js adds its own, on a scene that needs it.
export const snappers = {};

// On a grid, where a token of that size stands: mid-square, or on a crossing when the size is even.
export function snap(point, size = 1) {
  if (ground().layout !== "grid") return (snappers[ground().layout] ?? rounded)(point, size);
  const shift = size < 1 ? 0.5 : (Math.round(size) % 2) / 2;
  return JSON.parse(ground().offset).map((first, axis) => {
    const length = Math.round(point[axis] - first - shift) + first + shift;
    return Number(length.toFixed(4));
  });
}

export function nearest(points, to, within) {
  const [best] = [...points].sort((a, b) => distance(a, to) - distance(b, to));
  return best && distance(best, to) <= within ? best : undefined;
}

export function element(tag, attributes) {
  const node = document.createElementNS(map.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

const inUnits = (point) => point.map((length) => length * UNIT).join(" ");
const moved = (point) => `translate(${inUnits(point)})`;

export const line = (points, kind = "") => element("path", { class: kind, d: `M${points.map(inUnits).join("L")}` });
export const dot = (point, radius, kind) => element("circle", { class: kind, r: radius * UNIT, transform: moved(point) });
export const ghost = (token, point, kind = "") => element("use", { class: kind, href: `#figure-${token.dataset.token}`, transform: moved(point) });
