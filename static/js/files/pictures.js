// Files that are picked, dropped or pasted. What sends them is loaded with the first.

import { isTyped } from "../page/morph.js";

const zoneOf = (node) => node.closest?.("[data-drop]");
const uploading = () => import("./uploading.js");
const previews = () => import("./previews.js");

// The zone aimed at, or else the first of the drawer or of the sheet.
function zoneFor(target) {
  const within = document.querySelector("#drawer [role=dialog]") ?? target.closest?.(".sheet");
  const all = within?.offsetHeight ? [...within.querySelectorAll("[data-drop]")] : [];
  return zoneOf(target) ?? all.find((zone) => zone.matches(":hover")) ?? all[0];
}

function take(zone, [file]) {
  if (!zone || !file) return;
  if (zone.querySelector("[data-cells]")) previews().then(({ preview }) => preview(zone, file));
  else uploading().then(({ upload }) => upload(zone, file));
}

document.addEventListener("input", ({ target }) => {
  if ("cells" in target.dataset) previews().then(({ previewCells }) => previewCells(zoneOf(target), target.value));
});

htmx.registerExtension("drop-zones", {
  htmx_before_morph_node: ({ dataset }, { newNode }) => !dataset?.drop || dataset.drop !== newNode.dataset?.drop,
});

document.addEventListener("change", (event) => {
  const zone = event.target.type === "file" && zoneOf(event.target);
  if (!zone) return;
  event.stopPropagation(); // A live form has nothing to save yet.
  take(zone, event.target.files);
  event.target.value = "";
}, { capture: true });

document.addEventListener("click", ({ target }) => {
  const address = target.closest("[data-file]")?.dataset.file;
  if (address) previews().then(({ previewAddress }) => previewAddress(zoneOf(target), address));
  if (target.closest("[data-remove]") && zoneOf(target)) uploading().then(({ fill }) => fill(zoneOf(target), ""));
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    const zone = zoneFor(event.target);
    event.dataTransfer.dropEffect = zone ? "copy" : "none";
    zone?.classList.toggle("over", type === "dragover");
    if (type === "drop") take(zone, event.dataTransfer.files);
  });
}

// A word processor copies its text with a picture of it.
document.addEventListener("paste", ({ clipboardData }) => {
  if (clipboardData.types.includes("text/plain") && isTyped(document.activeElement)) return;
  const focused = document.activeElement;
  take(zoneFor((focused === document.body && document.querySelector(".sheet")) || focused), clipboardData.files);
});
