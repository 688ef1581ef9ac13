// A spreadsheet or a game file is sent twice: once to show what it holds, and again to store it.

import { look } from "../page/focus.js";
import { notify } from "../page/notices.js";
import { post } from "./uploading.js";

const TYPING_MS = 500;
let typing;

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};
const line = (tag, cells) => element("tr", ...cells.map((cell) => element(tag, cell)));

export function previewCells(zone, cells) {
  putAway(zone);
  if (cells.trim()) typing = setTimeout(() => preview(zone, new File([cells], "_.tsv")), TYPING_MS);
}

// One of the server's own files goes the same way as any other.
export async function previewAddress(zone, address) {
  putAway(zone);
  const file = await fetch(address).then((reply) => reply.ok && reply.blob()).catch(() => null);
  if (file) return preview(zone, file);
  showError(zone, document.getElementById("table").dataset.unreachable);
}

export async function preview(zone, file) {
  const shown = putAway(zone);
  const reply = await sent(zone, file, true);
  if (!reply.summary) return;
  for (const each of shown.querySelectorAll("[data-reply]")) each.textContent = reply[each.dataset.reply];
  shown.querySelector("ul").replaceChildren(...reply.warnings.map((each) => element("li", each)));
  shown.querySelector("table")?.replaceChildren(line("th", reply.columns), ...reply.rows.map((row) => line("td", row)));
  const button = shown.querySelector("button");
  button.onclick = async () => {
    // It stays in place meanwhile, or a second tap would fall on whatever is below.
    button.disabled = true;
    const { seq } = await sent(zone, file, false);
    button.disabled = false;
    shown.hidden = true;
    if (!seq) return;
    look({ drawer: "" });
    notify(button.dataset.done);
  };
  shown.hidden = false;
  button.scrollIntoView({ block: "nearest" });
}

function putAway(zone) {
  const shown = zone.querySelector("[data-shown]");
  clearTimeout(typing);
  zone.request?.abort();
  zone.querySelector(".error").textContent = "";
  shown.hidden = true;
  return shown;
}

async function sent(zone, file, preview) {
  const reply = await post(zone, { ...JSON.parse(zone.querySelector("[data-cells]").dataset.cells), preview, file });
  if (reply.message) showError(zone, reply.message);
  return reply;
}

function showError(zone, textContent) {
  Object.assign(zone.querySelector(".error"), { textContent }).scrollIntoView({ block: "nearest" });
}
