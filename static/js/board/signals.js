// Pings, drags and rulers go up the socket. The server draws them, for those who may see them.

import { say } from "../page/socket.js";
import { bringIntoView } from "./camera.js";
import { board, ground, map } from "./paper.js";

const PACE_MS = 80;
const REPEAT_MS = 3000; // The server forgets a gesture that is not repeated.
const MOST_GHOSTS = 30;
const beacon = board.querySelector(".board-beacon");
const announced = new WeakSet();
let gesture;
let told = {};
let pacing;

const worded = (points, more) => ({ scene: ground().scene, points, ...more });

function tell() {
  const text = JSON.stringify(gesture ? ["hold", gesture] : ["rest"]);
  if (text !== told.text || Date.now() - told.at > REPEAT_MS) {
    say(text);
    told = { text, at: Date.now() };
  }
  pacing = gesture && setTimeout(tell, PACE_MS);
}

export function hold(points, tokens = [], secret = false) {
  gesture = worded(points, { tokens: tokens.slice(0, MOST_GHOSTS), secret });
  if (!pacing) tell();
}

export function holdArea({ points, area }) {
  gesture = worded(points, { area });
  if (!pacing) tell();
}

export const rest = () => (gesture = undefined);

export function ping(point) {
  say(JSON.stringify(["ping", worded([point])]));
  return true;
}

export function announce(words) {
  board.querySelector(".board-news").replaceChildren(new Text(words));
}

const latestPing = () => [...map.querySelectorAll(".ping")].pop();

// A ping out of sight gets a button, whose arrow points the way.
function showBeacon() {
  const ping = latestPing();
  const spot = ping && new DOMPoint().matrixTransform(ping.getScreenCTM() ?? undefined);
  const { x, y, width, height } = board.querySelector(".board-clear").getBoundingClientRect();
  const [across, down] = spot ? [spot.x - x - width / 2, spot.y - y - height / 2] : [0, 0];
  beacon.hidden = Math.abs(across) <= width / 2 && Math.abs(down) <= height / 2;
  beacon.querySelector(".name").textContent = ping?.dataset.who;
  beacon.querySelector(".i").style.transform = `rotate(${Math.atan2(down, across)}rad)`;
}

beacon.addEventListener("click", () => {
  bringIntoView(JSON.parse(latestPing().dataset.point));
  showBeacon();
});

document.addEventListener("table:updated", () => {
  for (const ping of map.querySelectorAll(".ping")) {
    if (!announced.has(ping)) announce(ping.dataset.said);
    announced.add(ping);
  }
  if (latestPing() || !beacon.hidden) showBeacon();
});
