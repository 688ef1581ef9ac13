"""What a paragraph or an item does: Endurance lost or regained, and modifiers."""

from dataclasses import replace

from app.games.xhoromag.combat.fighters import fighter_of
from app.games.xhoromag.combat.melee import Fighter
from app.games.xhoromag.combat.narration import change_of_state
from app.games.xhoromag.heroine import require_alive
from app.games.xhoromag.paragraphs import narration
from app.games.xhoromag.paragraphs.enemies import end_fight_if_over
from app.games.xhoromag.sheet import sheet_of
from app.rules.draft import Draft
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.effect import Impact, Until
from app.world.text import Text

MODIFIABLE = ("skill", "damage", "protection", "dexterity")
ENDING_WITH_THE_FIGHT = (Until.TURN, Until.ROUND, Until.FIGHT)


def lose_endurance(draft: Draft, character: str, amount: int, /) -> None:
    # Ruling: it is no blow, so Protection does not stop it, and it is never a grave wound.
    before = fighter_of(draft.campaign, draft.character(character))
    left = max(0, before.endurance - amount)
    draft.say(narration.loses(before.name, before.endurance - left, left))
    _set_endurance(draft, before, left)


def regain_endurance(draft: Draft, character: str, amount: int, /) -> None:
    """Under "Statistiques": there is a maximum."""
    one = draft.character(character)
    require_alive(draft, one)
    before, maximum = fighter_of(draft.campaign, one), sheet_of(one).endurance_max
    if before.endurance == maximum:
        draft.say(narration.is_unhurt(one.named))
        return
    endurance = min(maximum, before.endurance + amount)
    draft.say(narration.regains(one.named, abs(endurance - before.endurance), endurance))
    _set_endurance(draft, before, endurance)


def _set_endurance(draft: Draft, before: Fighter, endurance: int) -> None:
    draft.write_sheet(before.name.character, endurance=endurance)
    for line in change_of_state(before, replace(before, endurance=endurance)):
        draft.say(line)


class XhoromagEffects(EffectRules):
    modifier_targets = tuple(Choice(id, Text(f"xhoromag.field.{id}")) for id in MODIFIABLE)

    def before_modifier(self, draft: Draft, character: str, impact: Impact, /) -> None:
        # Ruling: one that is taken after a fight is for the next, and must not end with the last.
        one = draft.character(character)
        if one.is_hero and impact.until in ENDING_WITH_THE_FIGHT:
            end_fight_if_over(draft, one)
