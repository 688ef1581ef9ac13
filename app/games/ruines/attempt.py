"""All that one d12 roll depends on, read from the campaign before the die is thrown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from pydantic import Field

from app.games.ruines.conditions import awaiting_an_action, hindrances
from app.games.ruines.feats import Feat
from app.games.ruines.gear import bonuses, held_by
from app.games.ruines.numbers import Numbers, numbers_of
from app.games.ruines.sheet import HeroSheet, Stance, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import turn_of
from app.rules.command import Action, Inputs
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Amount
from app.world.text import Name, Term, Text

Flaw = Annotated[int, Field(ge=0, le=2)]
"""The hero's first or second flaw, or 0 for neither."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A weapon or an armour whose points can be sacrificed."""

    card: str
    name: str
    points: int
    full_points: int


@dataclass(frozen=True, slots=True)
class Reserves:
    """What a hero can spend after a roll. An adversary has none."""

    destiny: int = 0
    vaillance: int = 0
    temporary: int = 0
    gear: tuple[Piece, ...] = ()


@dataclass(frozen=True, slots=True)
class Victim:
    name: Name
    protection: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Strike:
    """What the roll does if it wins."""

    victim: Victim
    damage: tuple[Term, ...]
    bystander: Victim | None = None
    """The ally who takes a shot that goes wide."""
    stray_damage: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Attempt:
    name: Name
    skill: Skill
    terms: tuple[Term, ...]
    numbers: Numbers
    hero: bool
    reserves: Reserves = Reserves()
    consulted: bool = False
    """Whether it is asked about tactics. An adversary on a stance is not."""
    flawed: bool = False
    prediction: tuple[int, ...] = ()
    feats: tuple[Feat, ...] = ()
    strike: Strike | None = None
    fleeting: tuple[str, ...] = ()
    """The effects that were counted in, and that throwing the die wears off."""

    @property
    def id(self) -> str:
        return self.name.character


class Rolled(Action[Inputs]):
    """An action with a die of the character's own, which a flaw and the GM can both weigh on."""

    gm_fields: ClassVar[tuple[str, ...]] = ("modifier",)

    flaw: Flaw = 0
    modifier: Amount = 0

    def attempt_by(
        self, draft: Draft, roller: Character, skill: Skill, *extra: Term, free: bool = False
    ) -> Attempt:
        """The flaw is the character's: it does not count when someone else rolls."""
        flaw = declared_flaw(draft, roller, self.flaw if roller.id == self.character else 0)
        terms = (*extra, by_gm(self.modifier))
        return attempt(draft.campaign, roller, skill, *terms, flaw=flaw, free=free)


def attempt(
    campaign: Campaign,
    character: Character,
    skill: Skill,
    *extra: Term,
    flaw: int = 0,
    free: bool = False,
) -> Attempt:
    """A `free` roll is neither an action nor a reaction, so a stun or a distraction waits."""
    sheet = sheet_of(character)
    waiting = tuple(e.id for e in awaiting_an_action(campaign, character.id)) if free else ()
    fleeting = (e for e in campaign.effects_on(character.id) if e.until is Until.ROLL)
    modifiers = (
        *hindrances(campaign, character, skill, free),
        *bonuses(campaign, character.id, "roll", skill, idle=waiting),
        *extra,
    )
    return Attempt(
        name=character.named,
        skill=skill,
        terms=(Term(skill.label, sheet.score(skill)), *nonzero(modifiers)),
        numbers=numbers_of(campaign),
        hero=character.is_hero,
        reserves=_reserves(campaign, character),
        consulted=character.is_hero or sheet.stance is Stance.ASK,
        flawed=bool(flaw),
        fleeting=tuple(e.id for e in fleeting if e.id not in waiting),
    )


def at_weak_spot(own: Attempt) -> Attempt:
    label, numbers, strike = Text("ruines.term.weak-spot"), own.numbers, own.strike
    if strike:
        strike = replace(strike, damage=(*strike.damage, Term(label, numbers.weak_spot_damage)))
    terms = nonzero([Term(label, numbers.weak_spot)])
    return replace(own, terms=(*own.terms, *terms), strike=strike)


def declared_flaw(draft: Draft, character: Character, flaw: int) -> int:
    if flaw:
        owned = flaw in flaws_of(character)
        draft.require(owned, "ruines.no-flaw", "ruines.flaw", name=character.named)
    return flaw if character.is_hero else 0


def flaws_of(character: Character) -> dict[int, str]:
    sheet = sheet_of(character)
    flaws = (sheet.first_flaw, sheet.second_flaw) if isinstance(sheet, HeroSheet) else ()
    return {number: flaw for number, flaw in enumerate(flaws, 1) if flaw}


def by_gm(modifier: int) -> Term:
    return Term(Text("ruines.term.gm"), modifier)


def nonzero(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.amount)


def _reserves(campaign: Campaign, character: Character) -> Reserves:
    sheet = sheet_of(character)
    if not isinstance(sheet, HeroSheet):
        return Reserves()
    fighting = turn_of(campaign, character.id) is not None
    gear = (
        Piece(held.card.id, held.design.name, held.points, held.full_points)
        for held in held_by(campaign, character.id)
        if fighting and held.equipped and held.points
    )
    cheapest_first = tuple(sorted(gear, key=lambda piece: piece.full_points))
    return Reserves(sheet.destiny, sheet.vaillance, sheet.vaillance_temporary, cheapest_first)
