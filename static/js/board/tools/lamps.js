// The tool that places lamps, moves and resizes them, puts them out and erases them.

import { send } from "../../forms/commands.js";
import { look } from "../../page/focus.js";
import { pixels } from "../camera.js";
import { REACH, handle, typed } from "./handles.js";
import { all, board, distance, dot, ground, map, placeOf, rounded } from "../paper.js";

const RADII = ["bright", "dim"];

const boxOf = (name) => board.querySelector(`input[name="${name}"]`);
const radiiOf = (lamp) => JSON.parse(lamp.dataset.radii);
const named = ([bright, dim]) => ({ bright, dim });
const coordinates = (point) => (([x, y]) => ({ x, y }))(rounded(point));

function lampAt(point) {
  const gap = (lamp) => distance(placeOf(lamp), point);
  return all(".lamp").filter((lamp) => gap(lamp) < pixels(REACH)).sort((a, b) => gap(a) - gap(b))[0];
}

let usual; // The radii of the last one chosen, for the next to be placed.

export function lamps(changed) {
  let id;
  let carried;
  let isPlacing; // Until the lamp shows, a second tap would put another on top of it.
  const listening = new AbortController();

  const chosen = () => map.querySelector(`[data-lamp="${id}"]`);
  const edit = (fields) => send({ type: "light.edit", light: id, ...fields });

  function choose(lamp) {
    id = lamp?.dataset.lamp;
    if (lamp) fillIn(true);
  }

  function fillIn(evenWhileTyping) {
    usual = named(radiiOf(chosen()));
    for (const name of RADII) {
      if (evenWhileTyping || document.activeElement !== boxOf(name)) boxOf(name).value = usual[name].toLocaleString(document.documentElement.lang);
    }
  }

  function resize(step) {
    const [bright, dim] = radiiOf(chosen());
    const wanted = Math.round(dim) + step;
    if (wanted > 0) edit(named(rounded([(bright * wanted) / dim, wanted])));
  }

  async function place(point) {
    isPlacing = true;
    await send({ type: "light.create", scene: ground().scene, ...coordinates(point), ...usual });
    isPlacing = false;
  }

  function listen(element, type, handler) {
    element.addEventListener(type, handler, { signal: listening.signal });
  }

  for (const name of RADII) listen(boxOf(name), "change", () => chosen() && edit({ [name]: typed(name) || 0 }));
  listen(map, "keydown", (event) => {
    if (!event.target.matches(".lamp") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    choose(event.target);
    changed();
    boxOf("bright").focus();
  });
  look({ lamps: true });

  return {
    step: () => (!chosen() ? "lamps" : chosen().dataset.lit === "true" ? "lamp-lit" : "lamp-out"),
    tap({ point }) {
      // What was typed belongs to the lamp that is about to be let go.
      for (const name of RADII) boxOf(name).blur();
      const lamp = lampAt(point);
      if (!lamp && chosen()) edit(coordinates(point));
      else if (!lamp && !isPlacing) place(point);
      choose(lamp === chosen() ? undefined : lamp);
    },
    grab({ point }) {
      const lamp = lampAt(point);
      if (!lamp) return undefined;
      choose(lamp);
      return {
        move: (to) => (carried = to),
        drop(done) {
          if (done) edit(coordinates(carried));
          carried = undefined;
        },
      };
    },
    sketch() {
      if (!chosen()) return [];
      const at = carried ?? placeOf(chosen());
      return [...radiiOf(chosen()).map((radius) => dot(at, radius, "marked")), ...(carried ? [handle(at, true)] : [])];
    },
    pushed: () => chosen() && fillIn(),
    darken: () => send({ type: "scene.edit", scene: ground().scene, dark: true }),
    "lamp-smaller": () => resize(-1),
    "lamp-larger": () => resize(1),
    "lamp-put-out": () => edit({ lit: false }),
    "lamp-light": () => edit({ lit: true }),
    "lamp-erase": () => send({ type: "light.delete", light: id }),
    stop() {
      listening.abort();
      look({ lamps: false });
    },
  };
}
