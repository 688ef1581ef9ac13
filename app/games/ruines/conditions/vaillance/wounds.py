"""Blessures: losing vaillance, and getting it back."""

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.conditions import narration
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.sheet import Sheet, sheet_of
from app.games.ruines.turn import Turn
from app.rules.draft import Draft
from app.rules.effects import lift


def wound(draft: Draft, id: str, amount: int) -> None:
    """Page 32."""
    character = draft.character(id)
    sheet = sheet_of(character)
    was_down = is_down(draft.campaign, character)
    # Ruling: temporary vaillance goes first.
    absorbed = min(amount, sheet.vaillance_temporary)
    lost = amount - absorbed
    left = max(0, sheet.vaillance - lost)
    draft.write_sheet(id, vaillance=left, vaillance_temporary=sheet.vaillance_temporary - absorbed)
    if lost:
        lift(draft, id, Condition.EXHAUSTED)  # Whoever was exhausted is then dying.
    draft.say(narration.wounded(character.named, sheet.vaillance, left, absorbed))
    if is_down(draft.campaign, draft.character(id)) and not was_down:
        Turn.write(draft, id, actions=0, manoeuvres=0, free_step=False)
        draft.say(narration.falls(character))


def restore_vaillance(draft: Draft, id: str, amount: int) -> None:
    character = draft.character(id)
    if is_dead(draft.campaign, character):
        draft.say(narration.past_healing(character.named))
        return
    sheet = sheet_of(character)
    after = vaillance_after_regaining(sheet, amount)
    draft.write_sheet(id, vaillance=after)
    draft.say(narration.healed(character.named, sheet.vaillance, after))


def vaillance_after_regaining(sheet: Sheet, amount: int) -> int:
    """Up to the maximum. A sheet that is already past it loses nothing."""
    return max(sheet.vaillance, min(sheet.vaillance_max, sheet.vaillance + amount))
