// A file dropped or pasted on the GM's board. A picture goes to a scene that lacks a map.
// Anything else becomes a new scene, backstage, so that the table's is neither lost nor spoilt.

import { upload } from "../files/uploading.js";
import "../forms/autosave.js"; // The scene's form saves itself once it is given the picture.
import { focus, look } from "../page/focus.js";
import { clearRefusal } from "../page/notices.js";
import { board, ground, has } from "./paper.js";

const [here, elsewhere] = board.querySelectorAll("[data-drop]");

export async function receive(file) {
  clearRefusal();
  const isPicture = file.type.startsWith("image/");
  const field = here.querySelector("[data-use]");
  const before = focus.scene;
  field.value = "";
  field.form.elements.scene.value = ground().scene;
  elsewhere.querySelector("[data-fog]").checked = !isPicture;
  const zone = isPicture && has("!picture+!zoned") ? here : elsewhere;
  await upload(zone, file);
  // Only the GM knows whether a bare picture is a grid, a free map or a backdrop.
  if (isPicture && (field.value || focus.scene !== before)) look({ drawer: "scene" });
}
