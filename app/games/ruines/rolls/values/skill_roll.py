"""One character's roll."""

from dataclasses import dataclass

from app.cached import cached_property
from app.dice.die import numbered
from app.games.ruines import labels
from app.games.ruines.rolls.values.attempt import Attempt, Feat, nonzero
from app.rules.play import Landed
from app.world.text import Name, Term, total

D12 = numbered(12)


@dataclass(frozen=True)
class SkillRoll:
    """An attempt once its die has landed, with whatever has been spent on it since."""

    attempt: Attempt
    die: Landed[int]
    bonus: int = 0
    """Bought with destiny."""
    aid: int = 0
    rerolled: bool = False
    destiny_spent: int = 0
    feats_bought: int = 0
    gave_up_damage: bool = False
    feats: tuple[Feat, ...] = ()
    """Those that have been chosen."""

    @cached_property
    def total(self) -> int:
        """Page 11: the die, the skill's score and the modifiers."""
        return self.die.face + total(self.terms)

    @property
    def terms(self) -> tuple[Term, ...]:
        attempt = self.attempt
        if not (attempt.flawed or self.bonus or self.aid):
            return attempt.terms
        flaw = attempt.numbers.flaw if attempt.flawed else 0
        later = (
            Term(labels.FLAW, flaw),
            Term(labels.DESTINY, self.bonus),
            Term(labels.AID, self.aid),
        )
        return attempt.terms + nonzero(later)

    @property
    def destiny_left(self) -> int:
        """Page 15. None can be spent on a roll that plays a flaw."""
        if self.attempt.flawed:
            return 0
        return self.attempt.reserves.destiny - self.destiny_spent

    @property
    def was_predicted(self) -> bool:
        """Page 28. It is the die that counts, whether the roll wins or loses."""
        return self.die.face in self.attempt.prediction

    @property
    def feats_owed(self) -> int:
        """A feat comes from a prediction (page 28), destiny (15) or a tactical manoeuvre (30)."""
        won = self.feats_bought
        if self.was_predicted:
            won += 1
        if self.gave_up_damage:
            won += 1
        return won - len(self.feats)

    @property
    def id(self) -> str:
        return self.attempt.name.character

    @property
    def name(self) -> Name:
        return self.attempt.name
