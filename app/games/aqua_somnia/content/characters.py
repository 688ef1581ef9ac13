"""Six heroes, and adversaries of the four colours, from the city under the tide."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.character.archetypes.presets import PRESETS, with_archetype
from app.games.aqua_somnia.character.coins import GOLD
from app.games.aqua_somnia.content.cards import ready_designs
from app.games.aqua_somnia.dice import CombatDie, TraitDie
from app.games.aqua_somnia.heroes.starter_pack import PACK_CARDS, PACK_GOLD
from app.games.aqua_somnia.sheet import (
    AdversaryTile,
    HeroTile,
    OwnTrait,
    PackShare,
)
from app.games.aqua_somnia.terms import Archetype, CardKind, Feat, Knack
from app.rules.book.library import Figure
from app.world.cards.card import Design
from app.world.character import Side
from app.world.text import Text, Translate

# A key names the messages `aqua-somnia.figure.<key>`, its `.notes`, and one for each worded field.
Word = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Hero:
    icon: str
    cards: str
    """The major kit, the minor kit, then the gear."""
    archetype: Archetype = Archetype.NONE


@dataclass(frozen=True, slots=True)
class Foe:
    icon: str
    die: CombatDie
    pv: int
    traits: tuple[str, ...]
    """What each is good for."""
    cards: str = ""
    monster: bool = False
    artefact: int = 0
    """The dice in its reserve."""


HEROES = {
    "ondine": Hero("boat", "ferry-pole tightrope-slippers boathook"),
    "gaspard": Hero("shield", "docker-belt cook-apron knife blue-shield", Archetype.TANK),
    "maelle": Hero("bell", "priest surgeon-roll"),
    "ilyas": Hero("aim", "harpooner-oilskin dresseur harpoon", Archetype.PORTE_BONHEUR),
    "nyx": Hero("mask", "assassin carnival-mask rapier"),
    "pia": Hero("hammer", "bricoleur tide-almanac pistol clockwork-crab", Archetype.EXPERT),
}
FOES = {
    "sleepwalker": Foe("moon", "white", 1, ("",)),
    "gull": Foe("feather", "white", 1, ("flee",), monster=True),
    "crab": Foe("lantern", "white", 2, ("",), monster=True),
    "deckhand": Foe("dagger", "white", 2, ("melee",), "knife"),
    "lock-keeper": Foe("key", "blue", 5, ("combat melee", "analyse"), "boathook white-armour"),
    "harpooner": Foe("aim", "blue", 5, ("missiles", "dodge"), "harpoon"),
    "eel": Foe("fish", "blue", 5, ("dodge", "combat"), monster=True),
    "mask-seller": Foe("mask", "blue", 5, ("feint", "melee"), "rapier"),
    "ringer": Foe("bell", "red", 7, ("combat", "analyse"), monster=True, artefact=8),
    "diver": Foe("hammer", "red", 7, ("combat melee", ""), "anchor blue-armour", artefact=6),
    "queen": Foe("crown", "black", 10, ("combat melee", "feint"), "rapier", artefact=12),
    "leviathan": Foe("wave", "black", 10, ("combat", "speed"), monster=True, artefact=10),
}
FEATS = {
    Feat.AREA: ("ondine", "ilyas", "leviathan"),
    Feat.BOON: ("gaspard", "mask-seller"),
    Feat.HINDRANCE: ("nyx", "lock-keeper"),
    Feat.PARALYSIS: ("pia", "harpooner", "diver"),
    Feat.FLURRY: ("eel",),
    Feat.MENTAL: ("ringer",),
    Feat.ICE: ("queen",),
}
"""Whose heroic ability does what. A priest's is no attack."""
TRAIT_DICE: dict[CombatDie, tuple[TraitDie, ...]] = {
    "white": ("green",),
    "blue": ("violet", "green"),
    "red": ("violet", "violet"),
    "black": ("violet", "violet"),
}


def ready_figures(translate: Translate) -> dict[str, Figure]:
    def word(key: str, field: str) -> str:
        return translate(Text(f"aqua-somnia.figure.{key}.{field}".rstrip(".")))

    designs = ready_designs(translate)
    heroes = {key: _hero(hero, partial(word, key), designs) for key, hero in HEROES.items()}
    figures = heroes | {key: _foe(foe, partial(word, key), designs) for key, foe in FOES.items()}
    return figures | {
        key: figures[key].but(sheet={**figures[key].sheet, "feat": feat.value})
        for feat, keys in FEATS.items()
        for key in keys
    }


def _hero(hero: Hero, word: Word, designs: dict[str, Design]) -> Figure:
    """It comes with as much of a starter pack as leaves its holder a slot for loot."""
    passive = () if PRESETS[hero.archetype].has_passive else ("passive",)
    words = {field: word(field) for field in ("identity", "motto", "weakness", "heroic", *passive)}
    tile = with_archetype(HeroTile.model_validate(words), hero.archetype)
    pack = PackShare(gold=PACK_GOLD, cards=PACK_CARDS[: tile.holder - 1], gear=True)
    return Figure(
        name=word(""),
        side=Side.HERO,
        icon=hero.icon,
        secret=word("notes"),
        sheet=tile.but(skills=tuple(word("skills").split(", ")), pack=pack).to_json(),
        cards=tuple(designs[key] for key in (*hero.cards.split(), *pack.cards)),
        coins={GOLD.id: pack.gold},
    )


def _foe(foe: Foe, word: Word, designs: dict[str, Design]) -> Figure:
    """An extra has one trait, and no heroic ability."""
    traits = zip(("first", "second"), TRAIT_DICE[foe.die], foe.traits, strict=False)
    own = {
        f"{nth}_trait": OwnTrait(name=word(nth), die=die, knacks=tuple(map(Knack, knacks.split())))
        for nth, die, knacks in traits
    }
    words = {field: word(field) for field in ("heroic", "weakness") if foe.die != "white"}
    numbers = {"die": foe.die, "pv_max": foe.pv, "monster": foe.monster}
    return Figure(
        name=word(""),
        icon=foe.icon,
        secret=word("notes"),
        sheet=AdversaryTile.model_validate(numbers | own | words).to_json(),
        cards=(*(designs[key] for key in foe.cards.split()), *_artefact(foe, word)),
    )


def _artefact(foe: Foe, word: Word) -> Iterator[Design]:
    if foe.artefact:
        name, traits = word("artefact"), CardTraits(reserve=foe.artefact).to_json()
        yield Design(id="", name=name, kind=CardKind.FETISH.value, icon="gem", traits=traits)
