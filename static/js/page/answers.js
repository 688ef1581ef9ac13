// A question's last answer is pinned in view. While it covers others, a button on it leads to them.

function pointToCovered() {
  const pinned = document.querySelector(".more-ways")?.parentElement;
  if (!pinned) return;
  const above = pinned.previousElementSibling.getBoundingClientRect();
  pinned.classList.toggle("is-covering", above.bottom - pinned.getBoundingClientRect().top > 12);
}

document.addEventListener("click", ({ target }) => {
  target.closest(".more-ways")?.parentElement.previousElementSibling.scrollIntoView({ block: "center" });
});
document.addEventListener("scroll", pointToCovered, { capture: true, passive: true });
document.addEventListener("table:updated", pointToCovered);
addEventListener("resize", pointToCovered);
pointToCovered();
