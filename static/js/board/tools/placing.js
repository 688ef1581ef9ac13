// The GM's tools for putting tokens on the map, and for hiding them.

import { send } from "../../forms/commands.js";
import { look } from "../../page/focus.js";
import { all, board, dot, ground, snap } from "../paper.js";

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
    sketch: () => (spot ? [dot(snap(spot.point), 0.58, "dashed")] : []),
    place(button) {
      const [x, y] = snap(spot.point);
      send({ type: "token.place", character: button.value, scene: ground().backstage, x, y });
      spot = undefined;
    },
    create() {
      look({ drawer: "add", subject: snap(spot.point).join() });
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
