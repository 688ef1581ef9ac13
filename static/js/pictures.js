// Files that are picked, dropped or pasted. What sends them is loaded with the first.

const zoneOf = (node) => node.closest?.("[data-drop]");
const uploading = () => import("./uploading.js");
const isUsable = (zone) => zone?.offsetParent && !zone.closest("details:not([open]), :disabled");

// The zone aimed at, or else the first on show.
function zoneFor(target) {
  const within = document.querySelector("#drawer [role=dialog]") ?? document;
  return [zoneOf(target), ...within.querySelectorAll("[data-drop]:hover"), ...within.querySelectorAll("[data-drop]")].find(isUsable);
}

function take(zone, [file]) {
  if (zone && file) uploading().then(({ upload }) => upload(zone, file));
}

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
  if (target.closest("[data-remove]") && zoneOf(target)) uploading().then(({ fill }) => fill(zoneOf(target), ""));
});

// Left to itself, the browser would leave the table to show the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const zone = zoneFor(event.target);
    event.dataTransfer.dropEffect = zone ? "copy" : "none";
    zone?.classList.toggle("over", type === "dragover");
    if (type === "drop") take(zone, event.dataTransfer.files);
  });
}

// A word processor copies its text with a picture of it.
document.addEventListener("paste", ({ target, clipboardData }) => {
  const isText = clipboardData.types.includes("text/plain") && target.matches("textarea, input:not([type])");
  if (!isText) take(zoneFor(target), clipboardData.files);
});
