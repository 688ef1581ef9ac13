"""All that follows from a sheet, its cards, its gifts and its effects."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from app.cached import cached_property
from app.games.donjon.dice import counting
from app.games.donjon.gear import Held, Kind, suits
from app.games.donjon.gifts import Gift, Knack, gifts_of
from app.games.donjon.numbers import numbers_of
from app.games.donjon.sheet import UNARMOURED, AdversarySheet, HeroSheet, sheet_of
from app.games.donjon.tables.fights import TRAINING
from app.games.donjon.tables.heroes import BONUSES, GIFTS
from app.games.donjon.words import Calling, Characteristic, Condition, Target
from app.rules.draft import Draft
from app.rules.effects import condition_on, modifiers_on
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name, Term, Text, Words, total

TACO = 20
"""What the d20 must reach against armour class 0."""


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

    @cached_property
    def sheet(self) -> HeroSheet | AdversarySheet:
        return sheet_of(self.character)

    @cached_property
    def levels(self) -> dict[Calling, int]:
        return self.sheet.levels if isinstance(self.sheet, HeroSheet) else {}

    @cached_property
    def cards(self) -> list[Held]:
        return [Held(*pair) for pair in self.campaign.held_by(self.id) if pair[0].quantity]

    @cached_property
    def gifts(self) -> list[Gift]:
        levels = self.levels.items()
        return [g for c, level in levels for g in gifts_of(self.campaign, c) if g.level <= level]

    def knows(self, knack: Knack) -> bool:
        return self.levels.get(Calling.THIEF, 0) >= knack

    def has(self, condition: Condition) -> bool:
        return condition_on(self.campaign, self.id, condition) is not None

    def is_allowed(self, held: Held) -> bool:
        """By the GM. Adversaries, and heroes with no class yet, need no permission."""
        sheet = self.sheet
        return not (isinstance(sheet, HeroSheet) and self.levels) or held.card.id in sheet.allowed

    def is_trained_for(self, held: Held) -> bool:
        return self.is_allowed(held) or any(suits(c, held.design) for c in self.levels)

    def added_to(self, target: str) -> tuple[Term, ...]:
        return counting(*self._modifiers.get(target, ()))

    def score(self, characteristic: Characteristic) -> int:
        return self.sheet.score(characteristic) + total(self.added_to(characteristic))

    def bonus(self, characteristic: Characteristic) -> Term:
        row = BONUSES.row_for(self.campaign, self.score(characteristic))
        return Term(characteristic.label, row.number("amount"))

    def armour(self, defenceless: bool = False) -> tuple[Term, ...]:
        """The terms of the armour class. Whoever cannot defend has no shield and no reflexes."""
        worn = [held for held in self.cards if held.equipped and self.is_trained_for(held)]
        armours = [Term(h.design.name, h.traits.armour_class) for h in worn if _is(h, Kind.ARMOUR)]
        guards = (h for h in worn if not (defenceless and _is(h, Kind.SHIELD)))
        reflexes = self.bonus(Characteristic.DEXTERITE)
        lowering = counting(
            *(Term(held.design.name, held.traits.protection) for held in guards),
            *self.added_to(Target.PROTECTION),
            *(() if defenceless and reflexes.amount > 0 else (reflexes,)),
        )
        return min((*armours, self._own_armour), key=lambda term: term.amount), *less(*lowering)

    @property
    def armour_class(self) -> int:
        return total(self.armour())

    @cached_property
    def aim(self) -> tuple[Term, ...]:
        """What shifts the TACO row."""
        training = TRAINING.row_for(self.campaign, self.sheet.level).number("amount")
        own = self.sheet.to_hit if isinstance(self.sheet, AdversarySheet) else 0
        return counting(
            self.bonus(Characteristic.DEXTERITE),
            Term(Text("donjon.term.level"), training),
            Term(Text("donjon.term.bonus"), own),
            *self.added_to(Target.TO_HIT),
        )

    def needs(self, armour_class: int) -> int:
        return TACO - total(self.aim) - armour_class

    @cached_property
    def pace(self) -> tuple[Term, ...]:
        sheet, common = self.sheet, numbers_of(self.campaign).squares
        own = sheet.movement if isinstance(sheet, AdversarySheet) else common
        more = counting(self.bonus(Characteristic.VITESSE), *self.added_to(Target.MOVEMENT))
        return Term("", own), *more

    @property
    def movement(self) -> int:
        return max(0, total(self.pace)) * self.sheet.mount

    @property
    def death(self) -> int:
        """The hit points at which a hero dies. Once it has, no Constitution takes them lower."""
        bonus = self.bonus(Characteristic.CONSTITUTION).amount
        threshold = min(-1, numbers_of(self.campaign).death - bonus)
        died_at = self.sheet.died_at if isinstance(self.sheet, HeroSheet) else 0
        return max(threshold, died_at) if died_at else threshold

    def our_tables(self, *uses: Characteristic | Target) -> Iterator[Words]:
        """The titles of those that have changed these numbers, while they are still ours."""
        for use in () if self.character.veiled else uses:
            if isinstance(use, Characteristic) and self.bonus(use).amount:
                row = BONUSES.row_for(self.campaign, self.score(use))
                yield from [BONUSES.title] * BONUSES.is_ours(self.campaign, row)
            yield from (GIFTS.title for gift in self.gifts if gift.ours and gift.target == use)

    @property
    def _own_armour(self) -> Term:
        if isinstance(self.sheet, AdversarySheet):
            return Term("", self.sheet.armour_class)
        return Term(Text("donjon.term.unarmoured"), UNARMOURED)

    @cached_property
    def _modifiers(self) -> dict[str, list[Term]]:
        idle = {held.card.id for held in self.cards if not self.is_trained_for(held)}
        found = defaultdict(list)
        for target, term in modifiers_on(self.campaign, self.id, idle):
            found[target].append(term)
        for gift in self.gifts:
            found[gift.target].append(Term(gift.name, gift.amount))
        return found


def profile(campaign: Campaign, character: Character) -> Profile:
    fresh = Profile(campaign.twin, character)
    is_current = campaign.characters.get(character.id) is character
    return campaign.remembered((Profile, character.id), lambda: fresh) if is_current else fresh


def look_up(draft: Draft, character: str) -> Profile:
    return profile(draft.campaign, draft.character(character))


def less(*terms: Term) -> tuple[Term, ...]:
    return tuple(Term(term.label, -term.amount) for term in terms)


def crediting(*tables: Words) -> Text | None:
    titles = tuple(dict.fromkeys(tables))
    return Text("donjon.ours", tables=titles) if titles else None


def _is(held: Held, kind: Kind) -> bool:
    return held.design.kind == kind
