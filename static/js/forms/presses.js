// A double click or tap presses one button, even if another takes its place between the two.

const DOUBLE_MS = 500;
const READING_MS = 250;
const CONTROLS = "button, a, summary, label, [data-look]";
const cover = document.getElementById("cover");
const changes = new MutationObserver(coverNewcomer);
let press;
let lifting;

const commandOf = (control) =>
  control?.dataset.send ?? (control?.matches("[data-command] [type=submit]") && (control.value || control.form.elements.command?.value));

// What pressing it does. A button that leads on under the same words, such as a pager's, stays the same.
const meaningOf = (control) => commandOf(control) || control.getAttribute("aria-label") || control.textContent;

// The newcomer is covered until the double tap is over, and until there has been time to read it.
function coverNewcomer() {
  const control = document.elementFromPoint(press.x, press.y)?.closest(CONTROLS);
  if (!control || meaningOf(control) === press.meaning) return;
  changes.disconnect();
  Object.assign(cover.style, { left: `${press.x}px`, top: `${press.y}px` });
  cover.hidden = false;
  lifting = setTimeout(() => (cover.hidden = true), Math.max(press.at + DOUBLE_MS - performance.now(), READING_MS));
}

function release() {
  changes.disconnect();
  clearTimeout(lifting);
  cover.hidden = true;
}

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

cover.addEventListener("mousedown", ignore); // Or the box that has the keyboard would lose it.
cover.addEventListener("click", ignore);

document.addEventListener("click", (event) => {
  // A click that a key or a script has made has no count, and is meant.
  if (event.target === cover || !event.detail) return;
  // The system knows best how slow its owner's double click is.
  if (press?.isCommand && event.detail === 2) return ignore(event);
  const control = event.target.closest("button");
  release();
  press = control && { x: event.clientX, y: event.clientY, at: performance.now(), meaning: meaningOf(control), isCommand: commandOf(control) };
  if (press) changes.observe(document.body, { subtree: true, childList: true, attributes: true });
}, { capture: true });

// A mouse that has moved on is aiming at something that it has seen.
document.addEventListener("mousemove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > 32) changes.disconnect();
});

// So is a finger that lands on another button before any cover: it has scrolled to it.
addEventListener("pointerdown", ({ target }) => {
  const control = target.closest(CONTROLS);
  if (press && control && meaningOf(control) !== press.meaning) release();
}, { capture: true });
