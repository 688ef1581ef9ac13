"""A character as the rules read it: its sheet, with its cards, its gifts and its effects."""

from collections import defaultdict
from dataclasses import dataclass

from app.cached import cached_property
from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.classes import may_use
from app.games.donjon.dice import non_zero
from app.games.donjon.effects import Condition, ModifierTarget
from app.games.donjon.gifts.gifts import Gift, gifts_gained
from app.games.donjon.sheet import AdversarySheet, Characteristic, HeroClass, HeroSheet, sheet_of
from app.rules.draft import Draft
from app.rules.effects import has, modifiers_on
from app.rules.shared.profiles import remembered_profile
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name, Term, total


@dataclass(frozen=True)
class Profile:
    campaign: Campaign
    character: Character

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def name(self) -> Name:
        return self.character.named

    @property
    def is_hero(self) -> bool:
        return self.character.is_hero

    @cached_property
    def sheet(self) -> HeroSheet | AdversarySheet:
        return sheet_of(self.character)

    @cached_property
    def levels(self) -> dict[HeroClass, int]:
        return self.sheet.levels if isinstance(self.sheet, HeroSheet) else {}

    @cached_property
    def cards(self) -> list[HeldCard]:
        held = self.campaign.held_by(self.id)
        return [HeldCard(card, design) for card, design in held if card.quantity]

    @cached_property
    def gifts(self) -> list[Gift]:
        return list(gifts_gained(self.campaign, self.levels))

    def has(self, condition: Condition) -> bool:
        return has(self.campaign, self.id, condition)

    def card(self, id: str) -> HeldCard:
        """Raises `Conflict` if it does not hold that card."""
        for held in self.cards:
            if held.card.id == id:
                return held
        raise Conflict("card-gone")

    def is_allowed(self, held: HeldCard) -> bool:
        """By the GM. Adversaries, and heroes with no class yet, need no permission."""
        if isinstance(self.sheet, HeroSheet) and self.levels:
            return held.card.id in self.sheet.allowed
        return True

    def is_trained_for(self, held: HeldCard) -> bool:
        return self.is_allowed(held) or may_use(self.levels, held)

    def score(self, characteristic: Characteristic) -> int:
        return self.sheet.score(characteristic) + total(self.modifiers(characteristic))

    def modifiers(self, target: Characteristic | ModifierTarget) -> tuple[Term, ...]:
        """What its gear, its effects and its gifts add to that."""
        return self._modifiers.get(target, ())

    @cached_property
    def _modifiers(self) -> dict[str, tuple[Term, ...]]:
        forbidden = {held.card.id for held in self.cards if not self.is_trained_for(held)}
        found = defaultdict(list)
        for target, term in modifiers_on(self.campaign, self.id, forbidden):
            found[target].append(term)
        for gift in self.gifts:
            found[gift.target].append(Term(gift.name, gift.amount))
        return {target: non_zero(*terms) for target, terms in found.items()}


def profile(campaign: Campaign, character: Character) -> Profile:
    return remembered_profile(Profile, campaign, character)


def look_up(draft: Draft, character: str) -> Profile:
    return profile(draft.campaign, draft.character(character))
