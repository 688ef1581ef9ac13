"""What Ruines reads on a card: a weapon's damage, an armour's protection, a feat or a spell."""

from typing import Literal

from pydantic import Field

from app.games.ruines.sheet import Reach, Score
from app.games.ruines.skills import Skill
from app.rules.book.labels import Labelled
from app.world.entity import Count, Label, Model

Affliction = Literal[
    "prone", "stunned", "blinded", "immobilised", "bleeding", "burning", "poisoned"
]
MOST_WORDS = 6


class Does(Labelled, prefix="ruines.does"):
    PENALTY = "penalty"
    BONUS = "bonus"
    PROTECTION = "protection"
    TEMPORARY = "temporary"
    WOUND = "wound"
    HEAL = "heal"
    CONDITION = "condition"
    CURE = "cure"
    # These three do nothing alone: they change what the others do.
    STRONGER = "stronger"
    LONGER = "longer"
    WIDER = "wider"


SHAPING = (Does.STRONGER, Does.LONGER, Does.WIDER)


class Word(Model):
    """A word of power."""

    name: Label = ""
    """What it is chosen by."""
    halves: Score = 0
    """Its cost, in half points of power."""
    does: Does = Does.PENALTY
    """`penalty` and `bonus` weigh on the target's next roll. `protection` adds to the target's
    until its enemies have had a turn. `condition` inflicts one, which lasts as it always does.
    `temporary` gives temporary vaillance, `wound` and `heal` take and give vaillance, and `cure`
    ends a condition. `stronger` raises the first word's amount to this one's. `longer` makes a
    penalty, a bonus, protection or a condition last that many turns. `wider` allows that many more
    targets.
    """
    amount: Score = 1
    mastery: bool = False
    """The amount is then the caster's mastery, and `amount` is the least that it can be."""
    condition: Affliction = "stunned"
    """For a word that inflicts or cures one."""

    def worth(self, mastery: int) -> int:
        return max(self.amount, mastery) if self.mastery else self.amount


class Spell(Model):
    """The roll of a spell, and its words."""

    skill: Literal["affect", "concept", "instinct"] = "affect"
    against: Skill | Literal[""] = ""
    """The skill that the target resists with. Without one, the roll is against `difficulty`."""
    difficulty: Score = 10
    first: Word = Word()
    """Without a name, it goes by the card's."""
    words: tuple[Word, ...] = Field(default=(), max_length=MOST_WORDS)
    """A word without a name is not offered."""
    assumed: bool = False
    """The book gives neither its cost nor its difficulty: these are our defaults."""


class OwnFeat(Model):
    """A feat that a card brings. Without a name, there is none."""

    name: Label = ""
    damage: Score = 0
    """Added to the wound that its user deals."""
    protection: Score = 0
    """Taken from the wound that its user suffers."""
    condition: Literal["", Affliction] = ""
    """Put on the opponent."""


class Traits(Model):
    """A card's `kind` is `weapon`, `armour`, `item`, `travel`, `talent` or `spell`.

    Its `modifiers` count while it is worn or in hand. Their target is a skill, `roll`, `damage` or
    `protection`. A copy's `counters` are `ammunition`, `thrown` (on the ground until the fight
    ends) and `wear` (the points sacrificed). Ruines does not read a card's `quality`, `weight` or
    `volume`.
    """

    damage: Score = 0
    """A weapon's."""
    reach: Reach = Reach.MELEE
    ammunition: Count = 0
    """How much a new copy comes with."""
    protection: Score = 0
    """An armour's or a shield's."""
    value: Score = 0
    """The fatigue that travel gear spares its bearer in each stage. Several cards add up."""
    feat: OwnFeat = OwnFeat()
    spell: Spell | None = None
