"""Bare hands. A weapon whose skill is lacking counts as them: see `Attack._weapon`."""

from app.games.escarmouche.combat import narration
from app.games.escarmouche.numbers import Numbers
from app.games.escarmouche.sheet import Sheet
from app.world.text import Term


def unarmed(sheet: Sheet, numbers: Numbers) -> tuple[Term, ...]:
    """Chapter 1, "Combats à mains nues": what is added to the die."""
    return (
        Term(narration.AGILITY, sheet.agility_under_load),
        Term(narration.FORCE, sheet.force),
        Term(narration.UNARMED, numbers.unarmed),
    )
