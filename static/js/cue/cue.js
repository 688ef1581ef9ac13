// "Your turn", in the tab's title. Notifications are loaded only where they may be wanted.

function follow() {
  document.title = document.getElementById("cue").dataset.title;
  if (window.Notification?.permission === "granted" || document.getElementById("notify")) import("./notifying.js");
}

document.addEventListener("table:updated", follow);
follow();
