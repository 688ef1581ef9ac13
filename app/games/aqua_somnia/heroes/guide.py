"""The steps that lead to `MakeHero`, as its form draws them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.presets import PRESETS
from app.games.aqua_somnia.fights.renewal import PEACEFUL
from app.games.aqua_somnia.heroes.creation import NATURES, STARTING_KITS
from app.games.aqua_somnia.heroes.pack import BASIC_GEAR
from app.games.aqua_somnia.library.cards import CARDS
from app.games.aqua_somnia.tile import RANK_PV
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Archetype, Feat, Kind, Knack
from app.world.entity import parsed
from app.world.text import Text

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


def guide(filled: Mapping[str, str]) -> dict[str, object]:
    """A kit that one slot has taken is not offered for the other."""
    preset = next((p for p in NATURES if p.archetype == filled.get("archetype")), NATURES[0])
    major, minor = ("" if filled.get(f"own_{slot}") else filled.get(slot) for slot in KIT_FIELDS)
    kits = [
        parsed(Traits, kit["traits"]) for key, kit in STARTING_KITS.items() if key in (major, minor)
    ]
    knacks = {knack for kit in kits for knack in kit.knacks}
    of_kits = (PRESETS[kit.archetype].weakness for kit in kits)
    return {
        "preset": preset,
        "kit_weakness": next(filter(None, of_kits), ""),
        "peaceful": any(kit.archetype in PEACEFUL for kit in kits),
        "feats": Feat.choices(),
        "ranks": RANK_PV,
        "picks": {
            "archetype": list(_natures()),
            "major": [_kit(key) for key in STARTING_KITS],
            "minor": [_kit(key) for key in STARTING_KITS if key != major],
            "gear": [gear(key, knacks) for key in BASIC_GEAR],
        },
    }


def gear(key: str, knacks: Collection[Knack] = ()) -> Pick:
    """A weapon says how it fights, and whether those `knacks` are enough to handle it."""
    card, hint = CARDS[key], _ready(f"{key}.text")
    if card["kind"] == Kind.WEAPON:
        traits = parsed(Traits, card["traits"])
        fit = "trained" if traits.needs in knacks else "untrained"
        hint = Text(f"aqua-somnia.guide.{fit}", arm=traits.arm.label, knack=traits.needs.label)
    return Pick(key, _ready(key), hint, card["icon"])


def _natures() -> Iterator[Pick]:
    for preset in NATURES:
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
