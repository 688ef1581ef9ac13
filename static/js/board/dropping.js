// A file dropped or pasted on the GM's board. A picture goes to a scene that lacks a map.
// Anything else becomes a new scene, backstage, so that the table's is neither lost nor spoilt.

import { focus, look } from "../page/focus.js";
import { isTyped } from "../page/morph.js";
import { clearRefusal } from "../page/notices.js";
import { board, ground, has } from "./paper.js";

const [here, elsewhere] = board.querySelectorAll("[data-drop]");

async function receive([file]) {
  if (!file) return;
  clearRefusal();
  const isPicture = file.type.startsWith("image/");
  const field = here.querySelector("[data-use]");
  const before = focus.scene;
  field.value = "";
  field.form.elements.scene.value = ground().scene;
  elsewhere.querySelector("[data-fog]").checked = !isPicture;
  const zone = isPicture && has("!picture+!zoned") ? here : elsewhere;
  // The scene's form saves itself once it is given the picture.
  const [{ upload }] = await Promise.all([import("../files/uploading.js"), import("../forms/autosave.js")]);
  await upload(zone, file);
  // Only the GM knows whether a bare picture is a grid, a free map or a backdrop.
  if (isPicture && (field.value || focus.scene !== before)) look({ drawer: "scene" });
}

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
