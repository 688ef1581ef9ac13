"""Page 25, "Les armes", under "Les armes lourdes"."""

from app.games.aqua_somnia.character.conditions import Condition
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.effect import Until

HEAVY_DAMAGE = 3


def lose_next_attack(draft: Draft, character: str) -> None:
    """For the rest of this round, and all of the next."""
    # Ruling: after a miss too.
    if character in draft.campaign.characters:
        set_condition(draft, character, Condition.RECOVERING, until=Until.ROUND, left=2)


def is_carried_away(attack: int, defence: int) -> bool:
    """A wild swing carries the attacker away, and gives the defender an opportunity strike."""
    return attack == 1 and defence == 3
