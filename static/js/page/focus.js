// What this page is looking at. The server is told, and sends back the regions that follow from it.

const IN_ADDRESS = ["tab", "character", "target", "drawer", "subject", "preview", "window", "topic", "scene", "section", "heap", "grid"];
const IN_A_WINDOW = ["sheets", "cards"];
const LONGEST_COUNT = 20;
const LONGEST_TEXT = 4000;
const table = document.getElementById("table");
const listeners = [];

export const focus = Object.fromEntries(new URLSearchParams(location.search));
export const onLook = (listener) => listeners.push(listener);

export function address() {
  return new URLSearchParams(IN_ADDRESS.filter((key) => focus[key]).map((key) => [key, focus[key]]));
}

export function look(change) {
  if (focus.window === "sheet" && !IN_A_WINDOW.includes(change.tab)) delete change.tab;
  if ("character" in change) Object.assign(focus, { target: "", bar: [] });
  if ("target" in change) focus.bar = [];
  if ("drawer" in change) Object.assign(focus, { subject: "", form: [], pick: "", pick_leaf: 1, pasted: "" });
  if ("tab" in change) Object.assign(focus, { heap: "", grid: "" });
  // The bestiary serves the scene that the GM is drawing.
  if ("tab" in change && change.tab !== "prepare") focus.scene = "";
  if ("tab" in change || "heap" in change) Object.assign(focus, { search: "", kind: "" });
  if (["tab", "heap", "search", "kind"].some((key) => key in change)) focus.leaf = 1;
  if (["tab", "search"].some((key) => key in change)) Object.assign(focus, { upper_leaf: 1, lower_leaf: 1 });
  if ("pick" in change) focus.pick_leaf = 1;
  // The tabs share their scrollers, so one would open as far down as the last was left.
  if (("tab" in change && change.tab !== table.dataset.tab) || ["heap", "grid", "leaf"].some((key) => key in change)) {
    for (const scroller of table.querySelectorAll("main, #pane")) scroller.scrollTo(0, 0);
  }
  Object.assign(focus, change);
  table.dataset.tab = focus.tab ?? "table";
  const here = `${location.pathname}?${address()}`.replace(/\?$/, "");
  // Safari allows only so many of these a minute, and a keystroke can be a look.
  if (here !== location.pathname + location.search) history.replaceState(null, "", here);
  for (const listener of listeners) listener();
}

export const aimButton = (character) => document.querySelector(`#bar[data-aiming=yes] :not(.is-idle) > [data-target="${character}"]`);

// While the selected character can still act, a tap on an enemy aims at it. Otherwise it selects.
export function pick(character) {
  const button = aimButton(character) ?? document.querySelector(`[data-unit="${character}"]`);
  if (button) follow(button);
  else if (table.matches(".is-gm")) look({ character }); // A long list is cut short.
}

function follow(element) {
  look(Object.fromEntries(new URLSearchParams(element.dataset.look)));
}

document.addEventListener("input", ({ target }) => {
  if ("search" in target.dataset) look({ [target.dataset.search || "search"]: target.value.slice(0, LONGEST_TEXT) });
  // A card's buttons show what the number comes to, without waiting for its box to be left.
  if (target.form?.matches("[data-counted]")) look({ form: [[target.name, target.value.slice(0, LONGEST_COUNT)]] });
});

document.addEventListener("click", (event) => {
  const element = event.target.closest("[data-look]");
  if (!element) return;
  follow(element);
  document.getElementById(element.closest("[data-list]")?.dataset.list)?.scrollIntoView();
});

// A choice of character lasts a turn: then the bar follows the order.
const turn = () => document.getElementById("order")?.dataset.turn;
let turnSeen = turn();
document.addEventListener("table:updated", () => {
  const passed = turn() && turn() !== turnSeen;
  turnSeen = turn();
  if (passed && focus.character && table.dataset.tab === "table" && !focus.drawer) look({ character: "" });
});
