"""A number to reach, where nobody rolls on the other side."""

from dataclasses import dataclass

from app.world.text import Text

LADDER = (7, 10, 13, 16, 19, 22, 25)
"""Page 11: from Facile to Divin."""


@dataclass(frozen=True, slots=True)
class Difficulty:
    total: int
    label: Text
    rule: str
    must_exceed: bool = False
    """Equalling it is a failure, as against a defence score."""


def difficulty_of(number: int, rule: str = "ruines.check") -> Difficulty:
    return Difficulty(number, difficulty_label(number), rule)


def difficulty_label(difficulty: int) -> Text:
    rung = difficulty if difficulty in LADDER else "other"
    return Text(f"ruines.difficulty.{rung}", value=difficulty)
