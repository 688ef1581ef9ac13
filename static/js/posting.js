// Plain forms, which the browser posts by itself.

const COOKIE = "tablee_proof";

// These pages send no referrer, so a post names no origin. This shows the server that it is ours.
function proof() {
  const kept = document.cookie.match(`${COOKIE}=(\\w+)`)?.[1];
  const value = kept ?? crypto.getRandomValues(new Uint32Array(4)).join("");
  document.cookie = `${COOKIE}=${value}; path=/; samesite=strict`;
  return value;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  // A second post would drop the first one's reply, and with it the only cookie that still works.
  if (form.dataset.sure && form.hasAttribute("data-sent")) return event.preventDefault();
  if (form.dataset.sure && !confirm(form.dataset.sure)) return event.preventDefault();
  const address = new URL(form.getAttribute("action"), location.href);
  address.searchParams.set("proof", proof());
  form.setAttribute("action", address);
  form.toggleAttribute("data-sent", true);
});

addEventListener("pageshow", () => document.querySelector("form[data-sent]")?.removeAttribute("data-sent"));
