"""Dos-à-dos: a bonus to defence, and no move."""

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.placement.nearby import fighters_around
from app.games.escarmouche.combat.placement.range import is_walled_off, metres_between
from app.games.escarmouche.combat.techniques.declaring import declare, require_may_declare
from app.games.escarmouche.combat.turn import Technique, technique_of
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term

RULE = Technique.BACK_TO_BACK.rule


def back_to_back(draft: Draft, fighter: Character) -> None:
    """Chapter 1, "dos-à-dos": it takes an ally nearer than 5 m."""
    metres = numbers_of(draft.campaign).huddle
    draft.require(allies_near(draft.campaign, fighter), "escarmouche.alone", RULE, n=metres)
    declare(draft, fighter.named, Technique.BACK_TO_BACK)


def back_to_back_bonus(campaign: Campaign, defender: Character) -> tuple[Term, ...]:
    """Chapter 1, "dos-à-dos": it adds 2 to the defence."""
    if partners_of(campaign, defender):
        return (Term(narration.BACK_TO_BACK, numbers_of(campaign).back_to_back),)
    return ()


def require_no_partner(draft: Draft, mover: Character) -> None:
    """Chapter 1, "dos-à-dos": it forbids moving."""
    partners = partners_of(draft.campaign, mover)
    draft.require(not partners, "escarmouche.backed", RULE, name=mover.named)


def partners_of(campaign: Campaign, fighter: Character) -> list[Character]:
    """Those with whom it stands back to back."""
    # Ruling: each declares it for themselves, and it holds only while both stand that near.
    if not _has_declared(campaign, fighter) or is_down(fighter):
        return []
    return [ally for ally in allies_near(campaign, fighter) if _has_declared(campaign, ally)]


def allies_near(campaign: Campaign, fighter: Character) -> list[Character]:
    """Those who could guard its back, in the fight's order."""
    metres = numbers_of(campaign).huddle
    places = campaign.fight.places if campaign.fight else {}
    around = sorted(fighters_around(campaign, fighter.id, metres), key=lambda one: places[one.id])
    return [
        other
        for other in around
        if _is_standing_ally(other, fighter)
        and (metres_between(campaign, fighter, other) or 0) < metres
        and not is_walled_off(campaign, fighter, other)
    ]


def _is_standing_ally(other: Character, fighter: Character) -> bool:
    """One who is hidden pairs only with another, or the bonus would give it away."""
    is_ally = other.side is fighter.side and other.id != fighter.id
    if not is_ally or other.hidden != fighter.hidden:
        return False
    return not (is_down(other) or sheet_of(other).is_vehicle)


def _has_declared(campaign: Campaign, fighter: Character) -> bool:
    return technique_of(campaign, fighter) is Technique.BACK_TO_BACK


class BackToBack(Deed):
    """Declares back to back, while the fight's `turn` is `declare`.

    It counts once a neighbour has declared it too.
    """

    type = "escarmouche.back-to-back"

    def run(self, draft: Draft) -> None:
        fighter = draft.character(self.character)
        require_may_declare(draft, fighter, RULE)
        back_to_back(draft, fighter)
