// Tells someone who asked for it, and is looking elsewhere, that the table is waiting for them.

import { notify } from "../page/notices.js";

const CHOICE = "tablee-notify";
const isWanted = () => window.Notification?.permission === "granted" && localStorage.getItem(CHOICE) === "yes";
const cue = () => document.getElementById("cue");
let told = cue().value;
let shown;

async function show({ title, words }) {
  // One tag for a seat, so that its several windows make one notification.
  const options = { body: words, tag: location.pathname, icon: document.querySelector("[rel=apple-touch-icon]").href };
  try {
    return Object.assign(new Notification(title, options), { onclick: () => window.focus() });
  } catch {
    // On Android, only a service worker can show one.
    const registration = await worker();
    await registration.showNotification(title, options);
    return (await registration.getNotifications(options))[0];
  }
}

async function worker() {
  const registration = await navigator.serviceWorker.register(new URL("worker.js", import.meta.url));
  while (!registration.active) {
    const coming = registration.installing ?? registration.waiting;
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

async function follow() {
  const box = document.querySelector("#notify input");
  if (box) box.checked = isWanted();
  if (cue().value === told) return;
  told = cue().value;
  shown?.close();
  if (told && isWanted() && !document.hasFocus()) shown = await show(cue().dataset);
}

document.addEventListener("change", async ({ target }) => {
  const messages = target.closest("#notify")?.dataset;
  if (!messages) return;
  localStorage.setItem(CHOICE, target.checked ? "yes" : "no");
  if (!target.checked) return;
  if (!window.Notification || !isSecureContext) notify(messages.unavailable);
  else if ((await Notification.requestPermission()) !== "granted") notify(messages.refused);
  target.checked = isWanted();
});

addEventListener("focus", () => shown?.close());
document.addEventListener("table:updated", follow);
follow();
