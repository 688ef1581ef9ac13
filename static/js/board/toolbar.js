// The buttons of the tools: two kits, to play and to build, which fold into one button on a phone.

import { all, board } from "./paper.js";

const fold = board.querySelector('[data-act="unfold"]');

export const buttonOf = (name) => board.querySelector(`[data-tool="${name}"]`);

export function unfold(open) {
  fold.setAttribute("aria-expanded", board.classList.toggle("is-unfolded", open));
}

export function swapKits() {
  for (const kit of all("[data-kit]")) kit.hidden = !kit.hidden;
  board.querySelector('[data-act="build"]').setAttribute("aria-pressed", board.classList.toggle("is-building"));
}

export function showHeld(name) {
  const held = buttonOf(name);
  if (held.parentElement.hidden) swapKits();
  for (const button of all("[data-tool]")) button.setAttribute("aria-pressed", button === held);
  board.closest(".table").classList.toggle("is-working", Boolean(held.closest("[data-kit=build]")) || ["fog", "lamps"].includes(name));
  fold.querySelector("use").setAttribute("href", held.querySelector("use").getAttribute("href"));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest('[data-act="unfold"], [data-act="build"], [data-act^="zoom"]')) unfold(false);
});
board.addEventListener("pointerdown", ({ target }) => target.closest(".map") && unfold(false));
