// Catches a file that is dropped or pasted on the GM's board. What uses it is loaded with the first.

import { focus } from "../page/focus.js";
import { isTyped } from "../page/morph.js";
import { board } from "./paper.js";

const receive = ([file]) => file && import("./dropped_map.js").then((map) => map.receive(file));

for (const type of ["dragover", "dragleave", "drop"]) {
  board.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    board.classList.toggle("is-under-a-file", type === "dragover");
    if (type === "drop") receive(event.dataTransfer.files);
  });
}

document.addEventListener("paste", ({ clipboardData: { types, files } }) => {
  const isText = types.includes("text/plain") && isTyped(document.activeElement);
  if (board.offsetHeight && !focus.drawer && !isText) receive(files);
});
