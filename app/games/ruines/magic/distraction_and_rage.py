"""The book's two spells.

`halves` is a word's cost in half points of power, and its `name` the end of its catalogue key.
`words.py` adds the words up, and `effects.py` applies them.
"""

from app.games.ruines.card_traits import Does, Spell, Word
from app.games.ruines.skills import Skill

MAJOR = Word(name="major", halves=1, does=Does.STRONGER, amount=3, mastery=True)
"""Page 35. For half a point, the penalty is the mastery, and at least 3."""
PROLONGED = Word(name="prolonged", halves=1, does=Does.LONGER, amount=1, mastery=True)
"""Page 35. For half a point, it lasts as many turns as the mastery."""

DISTRACTION = Spell(
    skill="affect",
    against=Skill.DETERMINATION,
    first=Word(halves=0, does=Does.PENALTY, amount=2),
    words=(MAJOR, PROLONGED),
)
"""Page 35. At no cost, Affect against Détermination gives -2 to the target's next action."""

# Ruling: it costs 1, against 10, for as much temporary vaillance as the mastery.
RAGE = Spell(
    skill="affect",
    difficulty=10,
    first=Word(halves=2, does=Does.TEMPORARY, mastery=True),
    assumed=True,
)
"""Page 36, which has it only in an example."""
