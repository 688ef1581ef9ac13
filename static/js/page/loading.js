// The first screen's styles and scripts come with the page. A push that needs another waits for it,
// so that nothing shows unstyled or does nothing when pressed.

const LINK = /<link rel="stylesheet" href="([^"]+)"/g;
const PATIENCE_MS = 3000;
// By the attribute that calls for each.
const SCRIPTS = {
  "data-live": "../forms/autosave.js",
  "data-drop": "../files/pictures.js",
  'method="post"': "../posting.js",
  "data-note": "./notes.js",
  'class="more-ways"': "./answers.js",
  'id="cards"': "../cards/dragging.js",
};
const loading = new Map();

// In the head, it outlives the markup that asked for it.
function loadStyles(href) {
  return new Promise((done) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done, onerror: done });
    document.head.append(link);
    setTimeout(done, PATIENCE_MS);
  });
}

// A browser never asks again for a module that failed, so the page starts afresh once the table is back.
function loadScript(address) {
  const retry = () => fetch(new URL(address, import.meta.url)).then(({ ok }) => ok && location.reload(), () => {});
  return import(address).catch((error) => {
    console.warn(error);
    document.addEventListener("table:updated", retry);
  });
}

function once(address, load) {
  if (!loading.has(address)) loading.set(address, load(address));
  return loading.get(address);
}

export const needStyles = (href) => once(href, loadStyles);

document.getElementById("socket").addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  const { data } = detail.message;
  for (const [, href] of data.matchAll(LINK)) detail.waitUntil(needStyles(href));
  for (const [mark, address] of Object.entries(SCRIPTS)) {
    if (data.includes(` ${mark}`)) detail.waitUntil(once(address, loadScript));
  }
});

for (const [mark, address] of Object.entries(SCRIPTS)) {
  if (document.querySelector(`[${mark}]:not(.board *)`)) once(address, loadScript);
}

// Edits that an earlier visit could not save are sent whatever is on show.
try {
  if (Object.keys(localStorage).some((key) => key.startsWith("tablee:edit:"))) once(SCRIPTS["data-live"], loadScript);
} catch {}
