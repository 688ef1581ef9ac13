// Tells a screen reader what is new. The journal cannot, since on a phone it is on another tab.

const SPOKEN = "h3, .turn, .say, .event, .verdict, .working, .sum .total";
const region = document.getElementById("news");

const wordsOf = (node) => node.textContent.replace(/\s+/g, " ").trim();

function latest() {
  const items = [...document.querySelectorAll("#feed > li")].slice(-3);
  const lines = items.flatMap((item) => [...item.querySelectorAll(SPOKEN)].map((line) => [item.id, line]));
  const questions = [...document.querySelectorAll(".decision h2")].map((title) => [title.closest("[id]").id, title]);
  return new Map([...lines, ...questions].map(([id, line]) => [`${id} ${wordsOf(line)}`, wordsOf(line)]));
}

const told = new Set(latest().keys());

document.addEventListener("table:updated", () => {
  const fresh = [...latest()].filter(([key]) => !told.has(key) && told.add(key));
  if (fresh.length) region.textContent = fresh.map(([, words]) => words).join(" · ");
});
