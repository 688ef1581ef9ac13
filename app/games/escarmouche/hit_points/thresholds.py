"""What happens at 0, at −5 and at −10 hit points. `recovery.py` has what each day gives back."""

from app.games.escarmouche.sheet import sheet_of
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.world.character import Character

RULE = "escarmouche.hit-points"
DOWN_AT = 0
NO_RECOVERY_AT = -5
DEAD_AT = -10


def is_down(one: Character) -> bool:
    """Chapter 3, "Points de vie": it cannot act."""
    return sheet_of(one).hit_points <= DOWN_AT


def is_past_recovery(one: Character) -> bool:
    """Chapter 3, "Points de vie": the days give it nothing back."""
    return sheet_of(one).hit_points <= NO_RECOVERY_AT


def is_dead(one: Character) -> bool:
    """Chapter 3, "Points de vie"."""
    return sheet_of(one).hit_points <= DEAD_AT


def require_standing(draft: Draft, one: Character) -> None:
    if is_down(one):
        code = "escarmouche.disabled" if sheet_of(one).is_vehicle else "escarmouche.down"
        draft.require(False, code, RULE, name=one.named)


class Incapacity(Labelled, prefix="escarmouche.plight"):
    """How badly someone is down. The last two are a vehicle's."""

    DOWN = "down"
    PAST_RECOVERY = "failing"
    DEAD = "dead"
    DISABLED = "disabled"
    WRECKED = "wrecked"


def incapacity_of(one: Character) -> Incapacity | None:
    if not is_down(one):
        return None
    if sheet_of(one).is_vehicle:
        return Incapacity.WRECKED if is_dead(one) else Incapacity.DISABLED
    if is_dead(one):
        return Incapacity.DEAD
    return Incapacity.PAST_RECOVERY if is_past_recovery(one) else Incapacity.DOWN
