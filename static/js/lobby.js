// The pages before the table. It guards their forms from a double tap, and waits for the GM.

const PENDING = 202;
const PAUSE_MS = 1500;

let lastSent = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - lastSent < 3 * PAUSE_MS) event.preventDefault();
  if (event.defaultPrevented) return;
  const note = event.target.querySelector("[data-takes-a-while]");
  if (note) note.hidden = false;
  lastSent = note ? Infinity : event.timeStamp;
});
addEventListener("pageshow", () => (lastSent = -Infinity));

// A refusal may be at the foot of a long form.
document.getElementById("error")?.scrollIntoView({ block: "center" });

// Choosing a file chooses it over the starters, and choosing "my own file" asks for one.
document.addEventListener("change", ({ target }) => {
  const file = target.closest(".lobby-starters")?.querySelector("[data-picks]");
  if (target === file) target.form.elements.starter.value = file.dataset.picks;
  else if (file && target.value === file.dataset.picks && !file.value) file.click();
});

async function waitForVerdict() {
  // A server that is away, or a proxy that says so, is not a verdict.
  const reply = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  if (reply && reply.status !== PENDING && reply.status < 500) location.reload();
  else setTimeout(waitForVerdict, PAUSE_MS);
}

if (document.querySelector("[data-waiting]")) setTimeout(waitForVerdict, PAUSE_MS);

// Only the browser knows its time zone.
const clock = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time")) time.textContent = clock.format(new Date(time.dateTime));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  button?.parentElement.querySelector("input").select();
  if (button && document.execCommand("copy")) button.lastChild.textContent = button.dataset.copy;
});
