// A note is written for minutes on end, so it does not wait for its box to be left to be saved.

const IDLE_MS = 3000;
let waiting;
let box;

function save() {
  clearTimeout(waiting);
  // After a conflict, it is for the writer to say that their text stands.
  if (box && box.value !== box.defaultValue && !box.matches("[aria-invalid]")) {
    box.dispatchEvent(new Event("change", { bubbles: true }));
  }
  box = null;
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".note textarea")) return;
  box = target;
  clearTimeout(waiting);
  waiting = setTimeout(save, IDLE_MS);
});

document.addEventListener("change", ({ target }) => target === box && (box = null));
document.addEventListener("visibilitychange", save);
// On iOS, a tap on a button does not leave the box.
document.addEventListener("pointerdown", ({ target }) => target !== box && save());
