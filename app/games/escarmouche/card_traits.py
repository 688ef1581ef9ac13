"""What is written on a card."""

from app.games.escarmouche.sheet import Level, Score
from app.rules.book.labels import Labelled
from app.world.cards.card import Design, Measure
from app.world.effect import ImpactKind
from app.world.entity import Amount, Count, Label, Model, parsed


class Gear(Labelled, prefix="escarmouche.gear"):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SPELL = "spell"
    ITEM = "item"


class Handling(Labelled, prefix="escarmouche.handling"):
    CONTACT = "contact"
    POLE = "pole"
    RANGED = "ranged"


class Traits(Model):
    """A card's `kind` is `weapon`, `armour`, `spell` or `item`.

    Its modifiers apply to `attack`, `defence` or `test`, and the conditions are `distracted` and
    `rooted`. A spell does what its card's impacts say.
    """

    bonus: Amount = 0
    """Of a weapon or an armour."""
    skill: Label = ""
    """The one that a weapon or an armour takes. By default, the skill that has the card's name."""
    handling: Handling = Handling.CONTACT
    """Of a weapon. Only `contact` allows a charge."""
    min_range: Count = 0
    """Of a ranged weapon, in metres."""
    max_range: Count = 0
    """Of a ranged weapon or a spell, in metres. 0 is melee."""
    level: Level = Level.BEGINNER
    """Of a spell."""
    effect_per_point: Score = 0
    """What each point of the caster's magic skill adds to each of a spell's impacts."""
    range_per_point: Score = 0
    """What each point of the caster's magic skill adds to a spell's range."""
    cheap_price: Measure | None = None
    """In copper. Without one, the card's own price holds, which is the ordinary one."""
    scarce_price: Measure | None = None
    """The same, for an ill-supplied place."""


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


def skill_for(design: Design) -> str:
    return traits_of(design).skill or design.name


def is_harmful(design: Design) -> bool:
    kinds = (ImpactKind.WOUND, ImpactKind.AFFLICT)
    return any(impact.kind in kinds or impact.amount < 0 for impact in design.impacts)
