"""Ready-made heroines, enemies and items, all of our own invention.

Each key names the message `xhoromag.ready.<key>`.
"""

from functools import lru_cache
from typing import Any

from app.games.xhoromag.card_traits import Gear, Traits
from app.games.xhoromag.sheet import EnemySheet, SpecialSkill
from app.games.xhoromag.statistics.creation import starting_sheet
from app.rules.book.library import Figure, Library
from app.world.cards.card import Design
from app.world.character import Side
from app.world.text import Text, Translate


def _gear(kind: Gear, icon: str, volume: int | None = None, **traits: int) -> dict[str, Any]:
    return {"kind": str(kind), "icon": icon, "volume": volume, "traits": Traits(**traits).to_json()}


def _consumable(icon: str, volume: int, **impact: object) -> dict[str, Any]:
    return {**_gear(Gear.ITEM, icon, volume), "consumed": True, "impacts": [impact]}


CARDS = {
    "sword": _gear(Gear.WEAPON, "sabre", skill=5, damage=3),
    "ice-axe": _gear(Gear.WEAPON, "axe", skill=6, damage=5),
    "dirk": _gear(Gear.WEAPON, "dagger", 15, skill=3, damage=2),
    "staff": _gear(Gear.WEAPON, "mace", skill=4, damage=1),
    "furs": _gear(Gear.ARMOUR, "shield", protection=1),
    "scales": _gear(Gear.ARMOUR, "shield", protection=3),
    "satchel": _gear(Gear.BAG, "pouch", capacity=80),
    "pack": _gear(Gear.BAG, "pouch", capacity=250),
    "bow": _gear(Gear.ITEM, "bow"),
    "rope": _gear(Gear.ITEM, "rope", 60),
    "lantern": _gear(Gear.ITEM, "lantern", 40),
    "broth": _consumable("bowl", 20, kind="heal", amount=6),
    "cordial": _consumable("flask", 10, kind="heal", amount=15),
    "ember-root": _consumable("flame", 5, kind="modify", target="skill", amount=2, until="fight"),
}
HEROINES = {
    "ysaline": (
        starting_sheet(2, 1, 2, SpecialSkill.TWO_WEAPONS, SpecialSkill.PLANTS),
        ("sword", "dirk", "furs", "satchel", "bow", "cordial", "lantern"),
    ),
    "maelis": (
        starting_sheet(1, 0, 4, SpecialSkill.PSYCHIC),
        ("staff", "furs", "broth", "ember-root"),
    ),
    "oriane": (
        starting_sheet(1, 3, 1, SpecialSkill.ANIMALS, SpecialSkill.PLANTS),
        ("sword", "furs", "pack", "bow", "rope", "broth"),
    ),
}
ENEMIES = {
    "rime-wolf": ("wolf", {"skill": 20, "endurance_max": 22, "damage": 2, "aid": 2}),
    "toll-robber": ("dagger", {"skill": 22, "endurance_max": 35, "damage": 3, "aid": 1}),
    "drift-bear": ("paw", {"skill": 26, "endurance_max": 70, "damage": 5, "protection": 1}),
    "glacier-warden": ("skull", {"skill": 32, "endurance_max": 110, "damage": 6, "protection": 4}),
}


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    def word(key: str) -> str:
        return translate(Text(f"xhoromag.ready.{key}"))

    designs = {key: Design(id=key, name=word(key), **fields) for key, fields in CARDS.items()}
    figures = {
        key: Figure(
            name=word(key),
            side=Side.HERO,
            icon="crown",
            sheet=sheet.to_json(),
            cards=tuple(designs[card] for card in cards),
        )
        for key, (sheet, cards) in HEROINES.items()
    }
    figures |= {
        key: Figure(name=word(key), icon=icon, sheet=EnemySheet.model_validate(numbers).to_json())
        for key, (icon, numbers) in ENEMIES.items()
    }
    return Library(figures, designs)
