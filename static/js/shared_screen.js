// The shared screen stays awake, fills the display on a double click, and scrolls what does not fit.

const PAGE_MS = 15000;
const root = document.documentElement;

const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

function turnPages() {
  for (const box of document.querySelectorAll(".spotlight .writing, #order .list, #panel")) {
    const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    box.scrollTo({ top: isAtEnd ? 0 : box.scrollTop + 0.8 * box.clientHeight, behavior: "smooth" });
  }
}

document.addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()));
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
// Before the table's shortcuts: a remote control has digits.
addEventListener("keydown", (event) => event.stopPropagation(), { capture: true });
setInterval(turnPages, PAGE_MS);
stayAwake();
