// The tool that selects tokens and moves them, one or several, by drag, by taps or by arrow keys.

import { commit, send } from "../../forms/commands.js";
import { look, pick } from "../../page/focus.js";
import { boost } from "../camera.js";
import { all, board, distance, dot, ghost, ground, line, placeOf, rounded, snap, tokenOf } from "../paper.js";
import { announce, hold, ping, rest } from "../signals.js";
import { isPreviewed, preview, stopPreview } from "../walk.js";

const SIZES = [0.5, 1, 2, 3, 4, 6, 8];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_AT_ONCE = 200;
const isGm = Boolean(board.closest(".is-gm"));

const isMovable = (token) => token?.dataset.movable === "true";
const idOf = (token) => token.dataset.token;
const sizeOf = (token) => Number(token.dataset.size);
const shifted = ([x, y], [u, v], [left, top] = [0, 0]) => [x + u - left, y + v - top];

// Whom a player's tap on the ground is for, when no token has been tapped first.
const ownToken = () => (isGm ? [] : all('.token[aria-pressed="true"]').filter(isMovable));

function ringed(token) {
  const [place, radius] = [placeOf(token), sizeOf(token) * (ground().layout === "zones" ? 0.85 * boost() : 0.58)];
  return [dot(place, radius, "casing"), dot(place, radius, "ring"), ghost(token, place)];
}

export const select = (changed) => move(changed, true);

// With `several`, it acts as if Shift were held, since a finger has no such key.
export function move(changed, several) {
  let armed = []; // The ids of the tokens that a tap on the ground would move.
  let carried; // Only ghosts travel, so a push cannot disturb them and a refusal undoes nothing.
  let box;
  let walking;
  let awaited = 0; // Moves that the page does not show yet.

  const chosen = () => armed.map(tokenOf).filter(isMovable);
  const withOthers = (token) => (armed.includes(idOf(token)) ? [token, ...chosen().filter((t) => t !== token)] : [token]);
  const arm = (ids) => (armed = [...new Set(ids)].slice(0, MOST_AT_ONCE));

  // The first goes to the point, and the others keep formation.
  function carry(tokens, point, free) {
    const fit = (spot, token) => (free ? rounded(spot) : snap(spot, sizeOf(token)));
    const goal = fit(point, tokens[0]);
    carried = new Map(tokens.map((token) => [idOf(token), fit(shifted(placeOf(token), goal, placeOf(tokens[0])), token)]));
  }

  async function putDown() {
    const put = carried ?? [];
    const moved = [...put].filter(([id, point]) => tokenOf(id) && (awaited || distance(point, placeOf(tokenOf(id)))));
    const moves = moved.map(([token, [x, y]]) => ({ token, x, y }));
    // The rules have their say on each of a player's moves.
    const oneByOne = moves.map((move) => ({ type: "token.move", ...move }));
    const commands = isGm && moves.length > 1 ? [{ type: "token.move-many", moves }] : oneByOne;
    awaited++;
    for (const command of commands) await commit(command);
    awaited--;
    if (carried === put) letGo();
    changed();
  }

  // A player's walk is shown first. A second tap on its goal confirms it, as its button does.
  function goTo(tokens, point) {
    const [token] = tokens;
    const goal = snap(point, sizeOf(token));
    if (!isGm && tokens.length === 1 && !isPreviewed(token, goal)) return preview(token, goal);
    carry(tokens, point);
    putDown();
  }

  function show(tokens) {
    const goal = carried.get(idOf(tokens[0]));
    hold([goal], tokens.map(idOf));
    if (!isGm && tokens.length === 1) preview(tokens[0], goal, true);
  }

  function letGo() {
    carried = undefined;
    stopPreview();
    rest();
  }

  function enclose([x, y]) {
    const before = armed;
    return {
      move([u, v]) {
        const within = ([a, b]) => (a - x) * (a - u) <= 0 && (b - y) * (b - v) <= 0;
        box = [[x, y], [u, y], [u, v], [x, v], [x, y]];
        arm([...before, ...all(".token").filter((token) => isMovable(token) && within(placeOf(token))).map(idOf)]);
      },
      drop(done) {
        if (!done) armed = before;
        box = undefined;
      },
    };
  }

  function resize(step) {
    const now = sizeOf(chosen()[0]);
    const size = (step > 0 ? SIZES : [...SIZES].reverse()).find((other) => (other - now) * step > 0);
    if (size) send({ type: "token.resize", tokens: chosen().map(idOf), size });
  }

  return {
    step: () => (chosen().length > 1 ? "group" : chosen().length ? "armed" : several ? "select" : "idle"),
    subject: () => (chosen().length > 1 ? { dataset: { name: String(chosen().length) } } : chosen()[0]),
    linger: ({ token, point }) => !token && ping(point),
    tap({ token, point, shift }) {
      const id = token && idOf(token);
      if (token && (shift || several)) arm(armed.includes(id) ? armed.filter((other) => other !== id) : [...armed, id]);
      else if (token) {
        stopPreview();
        pick(token.dataset.character);
        arm(armed.length === 1 && armed[0] === id ? [] : [id]);
      } else if (!shift) {
        const walkers = chosen().length ? chosen() : ownToken();
        if (walkers.length) goTo(walkers, point);
        armed = [];
      }
    },
    grab({ token, point, shift }) {
      if (!isMovable(token)) return shift || several ? enclose(point) : undefined;
      const tokens = withOthers(token);
      const start = placeOf(token);
      if (tokens.length === 1) armed = [];
      return {
        move(to, { altKey }) {
          carry(tokens, shifted(start, to, point), altKey);
          show(tokens);
        },
        drop: (done) => (done ? putDown() : letGo()),
      };
    },
    // A ghost walks while an arrow is held, and the move is made when it is let go.
    key(event) {
      const { type, key, target: token } = event;
      if (type === "keydown" && ARROWS[key] && isMovable(token) && !event.altKey && !event.metaKey) {
        event.preventDefault();
        carry(withOthers(token), shifted(carried?.get(idOf(token)) ?? placeOf(token), ARROWS[key]));
        show(withOthers(token));
        walking = true;
      } else if (walking && type !== "keydown") {
        walking = false;
        putDown().then(() => announce(token.getAttribute("aria-label")));
      } else return;
      changed();
    },
    sketch() {
      const held = [...(carried ?? [])].filter(([id]) => tokenOf(id));
      const way = held.slice(0, isGm ? 1 : 0).map(([id, point]) => line([placeOf(tokenOf(id)), point], "dashed"));
      const frame = box ? [line(box, "dashed")] : [];
      const ghosts = held.map(([id, point]) => ghost(tokenOf(id), point, "ghost"));
      return [...chosen().flatMap(ringed), ...frame, ...way, ...ghosts];
    },
    shrink: () => resize(-1),
    grow: () => resize(1),
    "hide-tokens"() {
      const hidden = chosen().some((token) => token.dataset.hidden === "false");
      send({ type: "token.hide", tokens: chosen().map(idOf), hidden });
    },
    "open-character"() {
      look({ drawer: "character", subject: chosen()[0].dataset.character });
      armed = [];
    },
    "open-drawer"({ value: drawer }) {
      look({ drawer, form: chosen().map((token) => ["characters[]", token.dataset.character]) });
      armed = [];
    },
    blur: () => (armed = []),
    stop: letGo,
  };
}
