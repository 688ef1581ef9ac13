"""Hémorragie."""

from app.games.ruines.character.condition import Condition, is_down, stacks
from app.games.ruines.conditions import narration
from app.games.ruines.conditions.vaillance.wounds import wound
from app.rules.draft import Draft


def bleed(draft: Draft, id: str) -> None:
    """Page 37. 1 vaillance for each stack, at the start of each round."""
    one = draft.character(id)
    loss = stacks(draft.campaign, id, Condition.BLEEDING)
    if loss and not is_down(draft.campaign, one):
        draft.say(narration.bleeds(one.named, loss))
        wound(draft, id, loss)  # Ruling: protection does not stop it.
