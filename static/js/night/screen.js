// The shared screen stays awake, fills the display on a double click, and turns a long handout's pages.

const PAGE_MS = 15000;
const root = document.documentElement;

const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

function turnPage() {
  const text = document.querySelector(".spotlight .writing");
  if (!text) return;
  const isAtEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
  text.scrollTo({ top: isAtEnd ? 0 : text.scrollTop + 0.8 * text.clientHeight, behavior: "smooth" });
}

document.addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()));
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
// Before the table's shortcuts: a remote control has digits.
addEventListener("keydown", (event) => event.stopPropagation(), { capture: true });
setInterval(turnPage, PAGE_MS);
stayAwake();
