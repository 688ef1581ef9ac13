"""Weapons, armour and enchanted objects, and what they are worth in a character's hands."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import Level, Score, Sheet, sheet_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Measure, Place
from app.world.character import Character
from app.world.entity import Amount, Count, Label, Model, parsed
from app.world.refusal import Conflict
from app.world.text import Term, Text, Words, total

HANDS, OWN = "hands", "own"
"""The ids of the weapons that are not cards."""


class Gear(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SPELL = "spell"
    ITEM = "item"


class Handling(StrEnum):
    CONTACT = "contact"
    POLE = "pole"
    RANGED = "ranged"


class Traits(Model):
    bonus: Amount = 0
    skill: Label = ""
    """The one that it takes. By default, the skill that has the card's name."""
    handling: Handling = Handling.CONTACT
    min_range: Count = 0
    max_range: Count = 0
    """In metres. At 0, it is the reach of melee."""
    level: Level = Level.BEGINNER
    effect_per_point: Score = 0
    range_per_point: Score = 0
    """What each point of the caster's magic skill adds to a spell."""
    cheap_price: Measure | None = None
    scarce_price: Measure | None = None
    """In copper. The card's own price is the ordinary one."""


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: Words
    terms: tuple[Term, ...]
    farthest: int
    nearest: int = 0
    charges: bool = False
    rule: str = "escarmouche.attack"

    def reaches(self, metres: float | None) -> bool:
        return metres is None or self.nearest <= metres <= self.farthest


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


def skill_for(design: Design) -> str:
    return traits_of(design).skill or design.name


def held(campaign: Campaign, one: Character, id: str) -> tuple[Card, Design]:
    for card, design in campaign.held_by(one.id):
        if card.id == id and card.quantity:
            return card, design
    raise Conflict("card-gone")


def carried(campaign: Campaign, one: Character, kind: Gear) -> list[tuple[Card, Design]]:
    """A face-down card counts for nothing, or the journal would give it away."""
    cards = campaign.held_by(one.id)
    return [(c, d) for c, d in cards if d.kind == kind and c.quantity and not c.face_down]


def weapons_of(campaign: Campaign, one: Character) -> list[Weapon]:
    """The strongest first. One whose skill is lacking is no better than bare hands."""
    sheet, numbers = sheet_of(one), numbers_of(campaign)
    reach = numbers.melee_reach
    if sheet.is_vehicle:
        return [_own_weapon(sheet, reach)]
    weapons = [
        _wielded(card, design, terms, reach)
        for card, design in carried(campaign, one, Gear.WEAPON)
        if (terms := _mastery(sheet, design))
    ]
    if sheet.weapon or sheet.attack:
        weapons.append(_own_weapon(sheet, reach))
    bare = (
        Term(Text("escarmouche.field.agility"), sheet.nimbleness),
        Term(Text("escarmouche.field.force"), sheet.force),
        Term(Text("escarmouche.term.unarmed"), numbers.unarmed),
    )
    hands = Weapon(HANDS, Text("escarmouche.hands"), bare, reach, rule="escarmouche.unarmed")
    return sorted([*weapons, hands], key=lambda weapon: -total(weapon.terms))


def armour_of(campaign: Campaign, one: Character) -> tuple[Term, ...]:
    """The best of what it wears with the skill for it, and the bonus on its own sheet."""
    sheet, suits = sheet_of(one), carried(campaign, one, Gear.ARMOUR)
    worn = (_mastery(sheet, design) for card, design in suits if card.place is Place.EQUIPPED)
    best = () if sheet.is_vehicle else max(filter(None, worn), key=total, default=())
    own = Term(Text("escarmouche.field.defence"), sheet.defence)
    return (*best, own) if sheet.defence else best


def lacking_skills(campaign: Campaign, one: Character) -> dict[str, str]:
    """The skill that each of its weapons and armours waits for, by card."""
    sheet, cards = sheet_of(one), campaign.held_by(one.id)
    needed = {c.id: skill_for(d) for c, d in cards if d.kind in (Gear.WEAPON, Gear.ARMOUR)}
    return {id: skill for id, skill in needed.items() if sheet.skill(skill) is None}


def load_of(campaign: Campaign, one: Character) -> float:
    return sum((design.weight or 0) * card.quantity for card, design in campaign.held_by(one.id))


def _mastery(sheet: Sheet, design: Design) -> tuple[Term, ...]:
    """The card's bonus and the skill's, or nothing without the skill."""
    score = sheet.skill(skill_for(design))
    if score is None:
        return ()
    return Term(design.name, traits_of(design).bonus), Term(Text("escarmouche.term.skill"), score)


def _wielded(card: Card, design: Design, terms: tuple[Term, ...], reach: int) -> Weapon:
    traits = traits_of(design)
    if traits.handling is Handling.RANGED:
        return Weapon(card.id, design.name, terms, traits.max_range or reach, traits.min_range)
    return Weapon(card.id, design.name, terms, reach, charges=traits.handling is Handling.CONTACT)


def _own_weapon(sheet: Sheet, reach: int) -> Weapon:
    name = sheet.weapon or Text("escarmouche.field.attack")
    return Weapon(
        OWN,
        name,
        (Term(name, sheet.attack),),
        sheet.max_range or reach,
        sheet.min_range,
        charges=not (sheet.max_range or sheet.is_vehicle),
        rule="escarmouche.vehicles" if sheet.is_vehicle else "escarmouche.attack",
    )
