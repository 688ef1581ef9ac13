// The tools that work on tokens.

import { send } from "../commands.js";
import { look, pick } from "../focus.js";
import { boost } from "./camera.js";
import { all, board, dot, ghost, ground, line, placeOf, rounded, tokenOf } from "./paper.js";

const isMovable = (token) => token?.dataset.movable === "true";

export function move(changed) {
  let armed; // The id of the token that a tap on the ground would move.
  let carried; // Only a ghost travels, so a push cannot disturb it and a refusal undoes nothing.

  async function putDown() {
    const put = carried;
    const [x, y] = rounded(put.point);
    await send({ type: "token.move", token: put.id, x, y });
    if (carried === put) carried = undefined;
    changed();
  }

  return {
    step: () => (tokenOf(armed) ? "armed" : "idle"),
    subject: () => tokenOf(armed),
    tap({ token, point }) {
      if (token) pick(token.dataset.character);
      else if (tokenOf(armed)) {
        carried = { id: armed, point };
        putDown();
      }
      armed = isMovable(token) && token.dataset.token !== armed ? token.dataset.token : undefined;
    },
    grab({ token, point: [x, y] }) {
      if (!isMovable(token)) return undefined;
      const [left, top] = placeOf(token);
      armed = undefined;
      return {
        move: ([u, v]) => (carried = { id: token.dataset.token, point: [left + u - x, top + v - y] }),
        drop: (done) => (done ? putDown() : (carried = undefined)),
      };
    },
    sketch() {
      const token = tokenOf(carried?.id ?? armed);
      if (!token) return [];
      if (!carried) return [dot(placeOf(token), 0.85 * boost(), "ring"), ghost(token, placeOf(token))];
      return [line([placeOf(token), carried.point], "dashed"), ghost(token, carried.point)];
    },
    "open-character"() {
      look({ drawer: "character", subject: tokenOf(armed).dataset.character });
      armed = undefined;
    },
    blur: () => (armed = undefined),
  };
}

export function place() {
  const menu = board.querySelector(".board-menu");
  let spot;

  function choice({ dataset: { absent, name, icon } }) {
    const button = menu.querySelector("template").content.firstChild.cloneNode(true);
    button.value = absent;
    button.querySelector("use").setAttribute("href", `#i-${icon}`);
    button.querySelector("span").textContent = name;
    return button;
  }

  return {
    step: () => (spot ? "placing" : "place"),
    tap(hit) {
      spot = hit;
      menu.querySelector(".board-absent").replaceChildren(...all("[data-absent]").map(choice));
    },
    sketch: () => (spot ? [dot(spot.point, 0.58, "dashed")] : []),
    place(button) {
      const [x, y] = rounded(spot.point);
      send({ type: "token.place", character: button.value, scene: ground().backstage, x, y });
      spot = undefined;
    },
    create() {
      const { backstage } = ground();
      look({ drawer: backstage ? "prepare" : "add", subject: backstage || (spot.region?.dataset.zone ?? "") });
      spot = undefined;
    },
  };
}

export const veil = () => ({
  step: () => "veil",
  tap({ token }) {
    if (!token) return;
    send({ type: "character.hide", character: token.dataset.character, hidden: token.dataset.hidden === "false" });
  },
});
