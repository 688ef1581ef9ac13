"""What `sheet.html` draws."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.followers import followers_of, most_followers
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.priest_memory import memory, memory_left, relies_on_memory
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.combat.armour_class import armour_class
from app.games.donjon.combat.taco import taco, to_hit_bonuses
from app.games.donjon.combat.weapons import Weapon, weapons_of
from app.games.donjon.effects import modifier_text
from app.games.donjon.encumbrance.first_cards import awaits_cards
from app.games.donjon.encumbrance.limit import cards_over_limit, load_of
from app.games.donjon.gifts.gifts import Gift, gifts_of
from app.games.donjon.health.death import death_threshold
from app.games.donjon.health.lasting_injury import FROM_OUR_TABLE, INJURED
from app.games.donjon.levels.multiclass import open_classes
from app.games.donjon.screens.creation import CreationView, creation_view
from app.games.donjon.sheet import (
    UNARMOURED,
    AdversarySheet,
    Alignment,
    Characteristic,
    HeroClass,
    HeroSheet,
)
from app.games.donjon.tables.bonuses import BONUSES
from app.games.donjon.tables.classes import GIFTS
from app.games.donjon.turns.movement import movement, movement_on_foot
from app.rules.book.labels import choices
from app.rules.card_rules import Load
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term, Text, total

MOUNTS = tuple(Choice(times, Text(f"donjon.mount.{times}")) for times in (1, 2, 3))


@dataclass(frozen=True, slots=True)
class CharacteristicView:
    characteristic: Characteristic
    written: int
    modified: int
    bonus: int


@dataclass(frozen=True, slots=True)
class InjuryView:
    name: str
    effect: Text
    ours: bool


@dataclass(frozen=True, slots=True)
class ClassView:
    hero_class: HeroClass
    level: int
    gifts: list[Gift]
    """Those to come too."""


@dataclass(frozen=True, slots=True)
class MemoryView:
    left: int
    most: int


@dataclass(frozen=True, slots=True)
class HeroView:
    death_threshold: int
    classes: list[ClassView]
    open_classes: list[HeroClass]
    gifts_table: Text
    injuries: list[InjuryView]
    followers: list[Character]
    most_followers: int
    memory: MemoryView | None
    awaits_cards: bool
    all_classes: tuple[HeroClass, ...] = tuple(HeroClass)
    alignments: tuple[Choice, ...] = choices(Alignment)


@dataclass(frozen=True, slots=True)
class SheetView:
    sheet: HeroSheet | AdversarySheet
    characteristics: list[CharacteristicView]
    bonuses_table: Text
    armour_class: int
    armour_terms: tuple[Term, ...]
    movement: int
    movement_terms: tuple[Term, ...]
    taco: list[tuple[int, int]]
    """Each armour class, with what the d20 must reach."""
    to_hit_bonuses: tuple[Term, ...]
    weapons: list[Weapon]
    cards: list[tuple[HeldCard, Text | None]]
    """Each with why it is forbidden, if it is."""
    load: Load | None
    cards_over_limit: int
    hero: HeroView | None
    creation: CreationView | None
    """Only for a hero who is being made."""
    mounts: tuple[Choice, ...] = MOUNTS


def sheet_view(campaign: Campaign, character: Character) -> SheetView:
    one = profile(campaign, character)
    sheet, armour_terms = one.sheet, armour_class(one)
    return SheetView(
        sheet=sheet,
        characteristics=[_characteristic(one, each) for each in Characteristic],
        bonuses_table=BONUSES.cited(campaign),
        armour_class=total(armour_terms),
        armour_terms=armour_terms,
        movement=movement(one),
        movement_terms=movement_on_foot(one),
        taco=[(against, total(taco(one, against))) for against in range(UNARMOURED, -3, -1)],
        to_hit_bonuses=to_hit_bonuses(one),
        weapons=weapons_of(one),
        cards=[(held, why_forbidden(one, held)) for held in one.cards],
        load=load_of(one),
        cards_over_limit=cards_over_limit(one),
        hero=_hero(one, sheet) if isinstance(sheet, HeroSheet) else None,
        creation=creation_view(one),
    )


def _characteristic(one: Profile, which: Characteristic) -> CharacteristicView:
    written, modified = one.sheet.score(which), one.score(which)
    return CharacteristicView(which, written, modified, bonus(one, which).amount)


def _hero(hero: Profile, sheet: HeroSheet) -> HeroView:
    campaign = hero.campaign
    return HeroView(
        death_threshold=death_threshold(hero),
        classes=[ClassView(each, n, gifts_of(campaign, each)) for each, n in hero.levels.items()],
        open_classes=open_classes(sheet),
        gifts_table=GIFTS.cited(campaign),
        injuries=list(_injuries(hero)),
        followers=followers_of(campaign, hero.id),
        most_followers=most_followers(hero),
        memory=MemoryView(memory_left(hero), memory(hero)) if relies_on_memory(hero) else None,
        awaits_cards=awaits_cards(hero),
    )


def _injuries(hero: Profile) -> Iterator[InjuryView]:
    for effect in hero.campaign.effects_on(hero.id):
        if effect.condition == INJURED:
            for each in effect.modifiers:
                what = modifier_text(each.target, each.amount)
                yield InjuryView(effect.name, what, effect.about == FROM_OUR_TABLE)
