"""The book's two spells. A word's name here is the end of its catalogue key."""

from app.games.ruines.character.spells import Does, Spell, Word
from app.games.ruines.skills import Skill

MAJOR = Word(name="major", halves=1, does=Does.STRONGER, amount=3, mastery=True)
"""Page 35. For half a point, the amount is the mastery, and at least 3."""
PROLONGED = Word(name="prolonged", halves=1, does=Does.LONGER, amount=1, mastery=True)
"""Page 35. For half a point, it lasts as many turns as the mastery."""

DISTRACTION = Spell(
    skill="affect",
    against=Skill.DETERMINATION,
    first=Word(halves=0, does=Does.PENALTY, amount=2),
    words=(MAJOR, PROLONGED),
)
"""Page 35."""

# Ruling: it costs 1, against 10, for as much temporary vaillance as the mastery.
RAGE = Spell(
    skill="affect",
    difficulty=10,
    first=Word(halves=2, does=Does.TEMPORARY, mastery=True),
    assumed=True,
)
"""Page 36, which has it only in an example."""
