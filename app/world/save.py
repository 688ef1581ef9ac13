"""A roll by which a character escapes what a card, a trap or the GM would do to it."""

from enum import StrEnum

from app.world.effect import Impact, ImpactKind
from app.world.entity import Json, Model


class OnSuccess(StrEnum):
    HALF = "half"
    NOTHING = "nothing"


class Save(Model):
    """Each victim makes the roll. One who cannot, such as the fallen, fails it."""

    roll: Json
    """One of the rolls that `roll.call` offers, with the fields of its form."""
    on_success: OnSuccess = OnSuccess.HALF
    """`half` halves each amount, rounding towards 0, and avoids each condition."""


def halved(impact: Impact) -> Impact | None:
    """None if nothing is left of it."""
    is_a_condition = impact.kind in (ImpactKind.AFFLICT, ImpactKind.CURE)
    half = 0 if is_a_condition else int(impact.amount / 2)
    return impact.but(amount=half) if half else None
