// A refusal goes beside its field, or else under its form, or else in a notice over the page.

const NOTICE_MS = 8000;
const toast = document.getElementById("toast");
const insistButton = toast.querySelector("[data-insist]");
let fading;

export function showRefusal(refusal, form, retry) {
  const { message, insist } = refusal;
  const slot = !insist && form?.isConnected && markRefusal(refusal, form);
  if (!slot) return notify(message, insist?.label, () => retry(insist.field));
  slot.closest("details")?.setAttribute("open", "");
  if (slot.offsetParent) slot.scrollIntoView({ block: "nearest" });
  else notify(message);
}

// Returns where it wrote, if the form has such a place.
export function markRefusal({ message, field }, form) {
  const control = [...form.elements].find(({ name }) => name && name.replace(/\?$/, "") === field);
  const slot = control?.closest(".field")?.querySelector(".error") ?? form.querySelector(":scope > .error");
  if (slot && slot.textContent !== message) slot.textContent = message;
  control?.setAttribute("aria-invalid", "true");
  return slot;
}

export function clearRefusal(form) {
  toast.hidden = true;
  clearErrors(form);
}

export function clearErrors(form) {
  for (const slot of form?.querySelectorAll(".error") ?? []) slot.textContent = "";
  for (const control of form?.querySelectorAll("[aria-invalid]") ?? []) control.removeAttribute("aria-invalid");
}

// An offer to go on anyway is about what was on show when it was made.
export function withdrawOffer() {
  if (!insistButton.hidden) toast.hidden = true;
}

export function notify(message, label = "", action = null) {
  toast.querySelector("p").textContent = message;
  Object.assign(insistButton, { textContent: label, hidden: !label, onclick: action });
  toast.hidden = false;
  clearTimeout(fading);
  if (!label) fading = setTimeout(() => (toast.hidden = true), NOTICE_MS);
}

toast.addEventListener("click", (event) => {
  if (event.target.closest("button")) toast.hidden = true;
});

// A refusal is about the text that was sent, and not about what is being typed in its place.
document.addEventListener("input", ({ target }) => {
  if (target.hasAttribute("aria-invalid")) clearErrors(target.form);
});
