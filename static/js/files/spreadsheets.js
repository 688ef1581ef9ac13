// A spreadsheet is sent twice: once to show what it holds, and again to store it.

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

export async function preview(zone, file) {
  const shown = putAway(zone);
  const reply = await sent(zone, file, true);
  if (!reply.rows) return;
  shown.querySelector("h3").textContent = reply.summary;
  shown.querySelector("ul").replaceChildren(...reply.warnings.map((each) => element("li", each)));
  shown.querySelector("table").replaceChildren(line("th", reply.columns), ...reply.rows.map((row) => line("td", row)));
  const button = shown.querySelector("button");
  button.onclick = async () => {
    putAway(zone);
    if (!(await sent(zone, file, false)).seq) return;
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
  const error = zone.querySelector(".error");
  if (reply.message) Object.assign(error, { textContent: reply.message }).scrollIntoView({ block: "nearest" });
  return reply;
}
