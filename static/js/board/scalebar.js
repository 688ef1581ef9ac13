// The bar that shows a round number of metres at the present zoom.

import { pixels } from "./camera.js";
import { board, ground } from "./paper.js";

const LONGEST = 130; // Pixels.
const bar = board.querySelector(".board-scale");

export function paint() {
  const metresAPixel = pixels(ground().metres);
  const most = LONGEST * metresAPixel;
  const metres = [5, 2, 1].map((digit) => digit * 10 ** Math.floor(Math.log10(most))).find((round) => round <= most);
  const [length, unit] = metres < 1000 ? [metres, "m"] : [metres / 1000, "km"];
  bar.textContent = `${length.toLocaleString(document.documentElement.lang)} ${unit}`;
  bar.style.width = `${metres / metresAPixel}px`;
}
