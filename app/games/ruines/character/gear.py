"""The cards that a character holds, and the protection and the bonuses that they give."""

from dataclasses import dataclass

from app.cached import cached_property
from app.games.ruines.card_traits import Traits
from app.games.ruines.sheet import sheet_of
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.rules.effects import modifiers_on
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.entity import parsed
from app.world.refusal import Missing
from app.world.text import Term, total


class Gear(Labelled, prefix="ruines.gear"):
    WEAPON = "weapon"
    ARMOUR = "armour"
    ITEM = "item"
    TRAVEL = "travel"
    TALENT = "talent"
    SPELL = "spell"


@dataclass(frozen=True)
class Held:
    card: Card
    design: Design
    traits: Traits

    @property
    def full_points(self) -> int:
        """A weapon's damage, or an armour's protection, before any sacrifice."""
        if self.design.kind == Gear.WEAPON:
            return self.traits.damage
        return self.traits.protection if self.design.kind == Gear.ARMOUR else 0

    @cached_property
    def points(self) -> int:
        return max(0, self.full_points - self.card.counters.get("wear", 0))

    @cached_property
    def broken(self) -> bool:
        return self.points == 0 < self.full_points

    @cached_property
    def equipped(self) -> bool:
        return self.card.place is Place.EQUIPPED and not self.broken


@derived
def held_by(campaign: Campaign, character: str) -> list[Held]:
    held = campaign.held_by(character)
    return [Held(card, design, parsed(Traits, design.traits)) for card, design in held]


def protection_of(campaign: Campaign, character: Character) -> int:
    """Page 9."""
    worn = [held for held in held_by(campaign, character.id) if held.equipped]
    armour = sum(held.points for held in worn if held.design.kind == Gear.ARMOUR)
    bonus = total(bonuses(campaign, character.id, "protection"))
    return max(0, sheet_of(character).protection + armour + bonus)


def bonuses(
    campaign: Campaign, character: str, *targets: str, idle: tuple[str, ...] = ()
) -> tuple[Term, ...]:
    """The `idle` effects are left out."""
    modifiers = _modifiers(campaign, character, idle)
    return tuple(term for target, term in modifiers if target in targets)


@derived
def _modifiers(campaign: Campaign, character: str, idle: tuple[str, ...]) -> list[tuple[str, Term]]:
    broken = {held.card.id for held in held_by(campaign, character) if held.broken}
    return list(modifiers_on(campaign, character, idle={*broken, *idle}))


def held_card(draft: Draft, character: str, card: str) -> Held:
    """Raises `Missing` unless the character holds it."""
    for held in held_by(draft.campaign, character):
        if held.card.id == card:
            return held
    raise Missing("not-found", field="card")
