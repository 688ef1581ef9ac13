"""The ready cards. The book gives only the axe's die, mail, plate, shield and gloves."""

from typing import Any

from app.games.donjon.card_traits import Traits
from app.world.torch import LANTERN, TORCH

CardFields = dict[str, Any]


def _card(kind: str, icon: str, gold: int = 0, **given: Any) -> CardFields:
    traits = {name: given.pop(name) for name in Traits.model_fields if name in given}
    prices = {"gold": gold} if gold else {}
    return {"kind": kind, "icon": icon, "prices": prices, "traits": traits, **given}


def _adds(target: str, amount: int) -> list[CardFields]:
    return [{"target": target, "amount": amount}]


def _adds_for_a_fight(target: str, amount: int) -> list[CardFields]:
    return [{"kind": "modify", "target": target, "amount": amount, "until": "fight"}]


def _area(shape: str, size: float) -> CardFields:
    return {"shape": shape, "size": size}


def _afflicts(condition: str, turns: int) -> list[CardFields]:
    return [{"kind": "afflict", "condition": condition, "until": "turn", "lasts": turns}]


CARDS: dict[str, CardFields] = {
    "sword": _card("weapon", "sabre", 12, damage="1d8", edged=True, min_force=9),
    "short-sword": _card("weapon", "dagger", 7, damage="1d6", edged=True),
    "dagger": _card("weapon", "dagger", 2, damage="1d4", edged=True, simple=True, range=3),
    "great-axe": _card(
        "weapon", "axe", 15, damage="1d10", edged=True, two_handed=True, min_force=13
    ),
    "mace": _card("weapon", "mace", 5, damage="1d6"),
    "staff": _card("weapon", "wand", 1, damage="1d4", two_handed=True, simple=True),
    "sling": _card("weapon", "aim", 1, damage="1d4", range=6),
    "bow": _card("weapon", "bow", 20, damage="1d6", range=12, edged=True, two_handed=True),
    "robe": _card("armour", "user", 3, armour_class=11, bulk="cloth"),
    "leather": _card("armour", "shield", 8, armour_class=10, bulk="light"),
    "brigandine": _card("armour", "shield", 20, armour_class=9, bulk="medium"),
    "mail": _card("armour", "shield", 45, armour_class=7, bulk="heavy"),
    "plate": _card("armour", "shield", 200, armour_class=5, bulk="heavy"),
    "shield": _card("shield", "shield", 6, protection=1),
    "gloves": _card("gear", "hammer", 10, protection=1),
    "ring": _card("gear", "ring", 120, protection=1),
    "boots": _card("gear", "boot", 80, modifiers=_adds("movement", 2)),
    "amulet": _card("gear", "gem", 90, modifiers=_adds("resistance", 2)),
    "ember": _card("spell", "flame", damage="1d6", range=8, resist=4, permanent=True),
    "hail": _card("spell", "drop", damage="1d4", range=5, permanent=True),
    "lightning": _card("spell", "bolt", 30, damage="3d6", range=10, resist=4, halved=True),
    "fireball": _card(
        "spell", "flame", 60, damage="3d6", range=10, resist=4, halved=True, area=_area("circle", 2)
    ),
    "frost-breath": _card(
        "spell", "drop", 35, damage="2d4", resist=4, halved=True, area=_area("cone", 4)
    ),
    "sunbeam": _card("spell", "sun", 40, damage="2d6", resist=4, area=_area("line", 8)),
    "gust": _card("spell", "feather", 20, range=6, resist=4, impacts=_afflicts("stunned", 1)),
    "mire": _card("spell", "peak", 15, range=8, resist=5, impacts=_afflicts("held", 3)),
    "stone-skin": _card("spell", "shield", 20, impacts=_adds_for_a_fight("protection", 3)),
    "tailwind": _card("spell", "wave", 10, range=6, impacts=_adds_for_a_fight("movement", 3)),
    "blessing": _card("spell", "sun", 15, range=6, impacts=_adds_for_a_fight("to-hit", 2)),
    "mending": _card("spell", "heart", 10, healing="1d8"),
    "renewal": _card("spell", "flower", 30, healing="2d8", range=4),
    "potion": _card("potion", "flask", 10, healing="1d6+1", consumed=True),
    "elixir": _card("potion", "flask", 25, impacts=_adds_for_a_fight("force", 4), consumed=True),
    "climber": _card("ability", "peak"),
    "keen-ear": _card("ability", "eye", modifiers=_adds("initiative", 1)),
    "rope": _card("item", "rope", 1),
    "lantern": _card("item", "lantern", 3, light=LANTERN.to_json()),
    "torch": _card("item", "torch", 1, light=TORCH.to_json(), consumed=True),
    "lockpicks": _card("item", "key", 8),
}

SPELLS = [key for key, fields in CARDS.items() if fields["kind"] == "spell"]
TREASURE = ["ring", "boots", "amulet", "gloves", "potion", "elixir", "bow", "plate", "renewal"]
MARKET = [
    key
    for key, fields in CARDS.items()
    if key not in SPELLS and 0 < fields["prices"].get("gold", 0) <= 50
]
