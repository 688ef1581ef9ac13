// The lobby's forms work without this. It guards them from a double tap, and waits for the GM.

const PENDING = 202;
const PAUSE_MS = 1500;

let lastSent = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - lastSent < 3 * PAUSE_MS) event.preventDefault();
  else lastSent = event.timeStamp;
});
addEventListener("pageshow", () => (lastSent = -Infinity));

async function waitForVerdict() {
  // A server that is away, or a proxy that says so, is not a verdict.
  const reply = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  if (reply && reply.status !== PENDING && reply.status < 500) location.reload();
  else setTimeout(waitForVerdict, PAUSE_MS);
}

if (document.querySelector("[data-waiting]")) setTimeout(waitForVerdict, PAUSE_MS);
