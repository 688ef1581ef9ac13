"""The steps that lead to `MakeHero`, as its form draws them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.character.archetypes.presets import PRESETS
from app.games.aqua_somnia.content.cards import CARDS
from app.games.aqua_somnia.fights.heroic.uses import PEACEFUL
from app.games.aqua_somnia.heroes.creation import TILE_ARCHETYPES, is_starting_kit
from app.games.aqua_somnia.heroes.starter_pack import BASIC_GEAR
from app.games.aqua_somnia.sheet import RANK_PV
from app.games.aqua_somnia.terms import Archetype, CardKind, Feat, Knack
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.world.entity import parsed
from app.world.text import Text, Words

STARTING_KITS = {
    key: card
    for key, card in CARDS.items()
    if is_starting_kit(card["kind"], card["traits"].get("archetype", Archetype.NONE))
}
KIT_FIELDS = ("major", "minor")
NATURE_ICONS = {
    Archetype.TANK: "shield",
    Archetype.COLOSSE: "peak",
    Archetype.SYMBIOTE: "mushroom",
    Archetype.PORTE_BONHEUR: "star",
    Archetype.SURHOMME: "bolt",
    Archetype.BERSERKER: "axe",
    Archetype.CHANGE_FORME: "wolf",
    Archetype.EXPERT: "book",
}


@dataclass(frozen=True, slots=True)
class Pick:
    value: str
    label: Text
    hint: Text
    icon: str


@dataclass(frozen=True, slots=True)
class HeroGuide:
    preset: Preset
    kit_weakness: Words
    """The one that comes with a chosen kit."""
    peaceful: bool
    """Its heroic ability is no attack."""
    feats: tuple[Choice, ...]
    ranks: Mapping[str, int]
    """The PV of each rank of adversary."""
    picks: Mapping[str, list[Pick]]
    """What each step offers, by the field that it fills."""


def hero_guide(filled: Mapping[str, str]) -> HeroGuide:
    """A kit that one slot has taken is not offered for the other."""
    preset = next(
        (p for p in TILE_ARCHETYPES if p.archetype == filled.get("archetype")), TILE_ARCHETYPES[0]
    )
    major, minor = ("" if filled.get(f"own_{slot}") else filled.get(slot) for slot in KIT_FIELDS)
    kits = [
        parsed(CardTraits, kit["traits"])
        for key, kit in STARTING_KITS.items()
        if key in (major, minor)
    ]
    knacks = {knack for kit in kits for knack in kit.knacks}
    of_kits = (PRESETS[kit.archetype].weakness for kit in kits)
    return HeroGuide(
        preset=preset,
        kit_weakness=next(filter(None, of_kits), ""),
        peaceful=any(kit.archetype in PEACEFUL for kit in kits),
        feats=choices(Feat),
        ranks=RANK_PV,
        picks={
            "archetype": list(_natures()),
            "major": [_kit(key) for key in STARTING_KITS],
            "minor": [_kit(key) for key in STARTING_KITS if key != major],
            "gear": [gear_pick(key, knacks) for key in BASIC_GEAR],
        },
    )


def gear_pick(key: str, knacks: Collection[Knack] = ()) -> Pick:
    """A weapon says how it fights, and whether those `knacks` are enough to handle it."""
    card, hint = CARDS[key], _ready(f"{key}.text")
    if card["kind"] == CardKind.WEAPON:
        traits = parsed(CardTraits, card["traits"])
        fit = "trained" if traits.needs in knacks else "untrained"
        hint = Text(f"aqua-somnia.guide.{fit}", arm=traits.arm.label, knack=traits.needs.label)
    return Pick(key, _ready(key), hint, card["icon"])


def _natures() -> Iterator[Pick]:
    for preset in TILE_ARCHETYPES:
        nature = preset.archetype
        label = nature.label if nature else Text("aqua-somnia.guide.plain")
        yield Pick(nature.value, label, preset.description, NATURE_ICONS.get(nature, "user"))


def _kit(key: str) -> Pick:
    traits = STARTING_KITS[key]["traits"]
    if "archetype" in traits:
        hint = PRESETS[traits["archetype"]].description
    else:
        knacks = tuple(Knack(knack).label for knack in traits["knacks"])
        hint = Text("plain", text=knacks) if knacks else _ready(key)
    return Pick(key, _ready(f"{key}.trait"), hint, STARTING_KITS[key]["icon"])


def _ready(key: str) -> Text:
    return Text(f"aqua-somnia.ready.{key}")
