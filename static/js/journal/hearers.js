// Who hears this seat. The choice outlasts a reload and holds in a sheet's own window, or a roll would slip out.

import { focus, look, onLook } from "../page/focus.js";
import { recall, remember, whenRemembered } from "./memory.js";

const KEY = `${location.pathname}:to`;
let chosen = "";

function choose(to) {
  if (to !== chosen) look({ to });
}

onLook(() => {
  const to = focus.to ?? "";
  if (to === chosen) return;
  remember(KEY, (chosen = to));
  document.getElementById("hearers").value = to;
});
whenRemembered(KEY, choose);
choose(recall(KEY, ""));
