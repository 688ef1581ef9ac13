// The GM's switch, on the ruler and on the pen, for "only I see it".

import { board } from "../paper.js";

export const isSecret = (tool) => Boolean(board.querySelector(`[data-act="secret"][value="${tool}"][aria-pressed="true"]`));
export const toggleSecret = (button) => button.setAttribute("aria-pressed", !isSecret(button.value));
