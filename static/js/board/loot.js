// A player's tap on a chest or a body opens it at once, unless a fight makes that cost an action.

import { ask } from "../forms/commands.js";
import { clearRefusal, notify } from "../page/notices.js";

export async function tryToOpen(source) {
  clearRefusal();
  const { code, message } = await ask([["command", JSON.stringify({ type: "loot.open", source })]]);
  // The drawer explains any other refusal, but it is not told of a lock.
  if (code === "chest-locked") notify(message);
}
