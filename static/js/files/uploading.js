// Sends a drop zone's file, and acts on the reply.

import { look } from "../page/focus.js";
import { notify } from "../page/notices.js";

const SKETCHED_BYTES = 15e6;
const SKETCH_WIDTH = 192;
const table = document.getElementById("table");

export async function upload(zone, file) {
  const field = zone.querySelector("[data-use]");
  const fog = zone.querySelector("[data-fog]");
  const fields = field ? { use: field.dataset.use } : fog && { kind: "map", fog: fog.checked };
  const error = zone.querySelector(".error");
  zone.request?.abort();
  error.textContent = "";
  zone.closest("details")?.setAttribute("open", "");
  const release = holdBack(field?.form);
  const reply = await post(zone, { ...fields, file });
  if (reply.id) fill(zone, reply.id, await previewOf(zone, reply.id, file));
  release(Boolean(reply.id));
  // Somebody who has moved on is still told of a failure.
  if (reply.message && (!zone.offsetHeight || zone.closest("details:not([open])"))) return notify(reply.message);
  error.textContent = reply.message ?? "";
  if (reply.message) error.scrollIntoView({ block: "nearest" });
  // Its settings ask for what the file did not say.
  if (reply.scene) look({ drawer: reply.grid && reply.picture ? "" : "scene", tab: "table", scene: reply.scene });
  if (reply.summary) notify(reply.summary);
  if (reply.warnings?.length) notify(reply.warnings.join(" "));
}

export const post = async (zone, fields) => refusalOf(zone, fields.file) ?? send(zone, fields);

export function fill(zone, picture, ...preview) {
  const field = zone.querySelector("[data-use]");
  field.value = picture;
  zone.querySelector(".preview").replaceChildren(...preview);
  zone.querySelector("[data-remove]").hidden = !picture;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

// A form that is saved while its picture is on the way waits for it.
function holdBack(form) {
  let held = false;
  const hold = (event) => {
    event.preventDefault();
    event.stopPropagation();
    held = true;
  };
  form?.addEventListener("submit", hold);
  return (hasArrived) => {
    form?.removeEventListener("submit", hold);
    if (held && hasArrived) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  };
}

function refusalOf(zone, file) {
  if (table.dataset.preview) return { message: table.dataset.preview };
  return file.size > zone.dataset.megabytes * 2 ** 20 ? { message: zone.dataset.tooBig } : null;
}

// Only XMLHttpRequest tells how much has gone. A cancelled upload resolves to nothing.
function send(zone, fields) {
  const busy = zone.querySelector("[data-busy]");
  const bar = busy.querySelector("progress");
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  const request = (zone.request = new XMLHttpRequest());
  request.open("POST", zone.dataset.to);
  request.setRequestHeader("Accept", "application/json");
  request.setRequestHeader("X-Requested-With", "XMLHttpRequest");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
  request.upload.onload = () => bar.removeAttribute("value"); // The server is at work.
  busy.querySelector("[data-cancel]").onclick = () => request.abort();
  bar.value = 0;
  busy.hidden = false;
  busy.scrollIntoView({ block: "nearest" });
  return new Promise((resolve) => {
    request.onabort = () => resolve({});
    request.onloadend = () => {
      busy.hidden = true;
      // A proxy in front of the server may have a limit of its own.
      const message = request.status === 413 ? zone.dataset.blocked : table.dataset.unreachable;
      resolve(request.response ?? { message });
    };
    request.send(body);
  });
}

// A map is served only as a scene's tiles, so until it has a scene it is drawn from the file.
async function previewOf(zone, picture, file) {
  if (picture.startsWith("art-")) {
    return Object.assign(new Image(), { src: `${zone.dataset.to}/${picture}`, alt: "", draggable: false });
  }
  const bitmap = file.size < SKETCHED_BYTES && (await window.createImageBitmap?.(file).catch(() => null));
  if (!bitmap) return "✓";
  const size = { width: SKETCH_WIDTH, height: Math.ceil((SKETCH_WIDTH * bitmap.height) / bitmap.width) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d").drawImage(bitmap, 0, 0, size.width, size.height);
  bitmap.close();
  return canvas;
}
