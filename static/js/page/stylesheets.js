// A push that links to a new stylesheet waits for it, so that nothing shows unstyled.

const LINK = /<link rel="stylesheet" href="([^"]+)"/g;
const PATIENCE_MS = 3000;
const loading = new Map();

// In the head, it outlives the markup that asked for it.
function load(href) {
  return new Promise((done) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done, onerror: done });
    document.head.append(link);
    setTimeout(done, PATIENCE_MS);
  });
}

document.getElementById("socket").addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  for (const [, href] of detail.message.data.matchAll(LINK)) {
    if (!loading.has(href)) loading.set(href, load(href));
    detail.waitUntil(loading.get(href));
  }
});
