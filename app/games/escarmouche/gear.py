"""What is written on a card, and which cards a character carries."""

from app.games.escarmouche.sheet import Level, Score, sheet_of
from app.rules.book.labels import Labelled
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Measure
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.entity import Amount, Count, Label, Model, parsed
from app.world.refusal import Conflict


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


def held_card(campaign: Campaign, holder: Character, id: str) -> tuple[Card, Design]:
    """Raises `Conflict` if it does not hold that card."""
    for card, design in campaign.held_by(holder.id):
        if card.id == id and card.quantity:
            return card, design
    raise Conflict("card-gone")


def carried(campaign: Campaign, holder: Character, kind: Gear) -> list[tuple[Card, Design]]:
    """A face-down card counts for nothing, or the journal would give it away."""
    return [
        (card, design)
        for card, design in campaign.held_by(holder.id)
        if design.kind == kind and card.quantity and not card.face_down
    ]


def skill_for(design: Design) -> str:
    return traits_of(design).skill or design.name


def lacking_skills(campaign: Campaign, holder: Character) -> dict[str, str]:
    """For each of its weapons and armours that it cannot use, the skill that it lacks."""
    sheet, cards = sheet_of(holder), campaign.held_by(holder.id)
    needed = {c.id: skill_for(d) for c, d in cards if d.kind in (Gear.WEAPON, Gear.ARMOUR)}
    return {id: skill for id, skill in needed.items() if sheet.skill(skill) is None}


def is_harmful(design: Design) -> bool:
    kinds = (ImpactKind.WOUND, ImpactKind.AFFLICT)
    return any(impact.kind in kinds or impact.amount < 0 for impact in design.impacts)
