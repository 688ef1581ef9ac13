"""The ready cards. The book gives only the axe's die, mail, plate, shield and gloves."""

from typing import Any

from app.games.donjon.gear import Traits

Fields = dict[str, Any]


def card(kind: str, icon: str, gold: int = 0, **given: Any) -> Fields:
    traits = {name: given.pop(name) for name in Traits.model_fields if name in given}
    prices = {"gold": gold} if gold else {}
    return {"kind": kind, "icon": icon, "prices": prices, "traits": traits, **given}


def adds(target: str, amount: int) -> list[Fields]:
    return [{"target": target, "amount": amount}]


def lends(target: str, amount: int) -> list[Fields]:
    return [{"kind": "modify", "target": target, "amount": amount, "until": "fight"}]


def leaves(condition: str, turns: int) -> list[Fields]:
    return [{"kind": "afflict", "condition": condition, "until": "turn", "lasts": turns}]


CARDS: dict[str, Fields] = {
    "sword": card("weapon", "sabre", 12, damage="1d8", edged=True, min_force=9),
    "short-sword": card("weapon", "dagger", 7, damage="1d6", edged=True),
    "dagger": card("weapon", "dagger", 2, damage="1d4", edged=True, simple=True, range=3),
    "great-axe": card(
        "weapon", "axe", 15, damage="1d10", edged=True, two_handed=True, min_force=13
    ),
    "mace": card("weapon", "mace", 5, damage="1d6"),
    "staff": card("weapon", "wand", 1, damage="1d4", two_handed=True, simple=True),
    "sling": card("weapon", "aim", 1, damage="1d4", range=6),
    "bow": card("weapon", "bow", 20, damage="1d6", range=12, edged=True, two_handed=True),
    "robe": card("armour", "user", 3, armour_class=11, bulk="cloth"),
    "leather": card("armour", "shield", 8, armour_class=10, bulk="light"),
    "brigandine": card("armour", "shield", 20, armour_class=9, bulk="medium"),
    "mail": card("armour", "shield", 45, armour_class=7, bulk="heavy"),
    "plate": card("armour", "shield", 200, armour_class=5, bulk="heavy"),
    "shield": card("shield", "shield", 6, protection=1),
    "gloves": card("gear", "hammer", 10, protection=1),
    "ring": card("gear", "ring", 120, protection=1),
    "boots": card("gear", "boot", 80, modifiers=adds("movement", 2)),
    "amulet": card("gear", "gem", 90, modifiers=adds("resistance", 2)),
    "ember": card("spell", "flame", damage="1d6", range=8, resist=4, permanent=True),
    "hail": card("spell", "drop", damage="1d4", range=5, permanent=True),
    "lightning": card("spell", "bolt", 30, damage="3d6", range=10, resist=4, halved=True),
    "gust": card("spell", "feather", 20, range=6, resist=4, impacts=leaves("stunned", 1)),
    "mire": card("spell", "peak", 15, range=8, resist=5, impacts=leaves("held", 3)),
    "stone-skin": card("spell", "shield", 20, impacts=lends("protection", 3)),
    "tailwind": card("spell", "wave", 10, range=6, impacts=lends("movement", 3)),
    "blessing": card("spell", "sun", 15, range=6, impacts=lends("to-hit", 2)),
    "mending": card("spell", "heart", 10, healing="1d8"),
    "renewal": card("spell", "flower", 30, healing="2d8", range=4),
    "potion": card("potion", "flask", 10, healing="1d6+1", consumed=True),
    "elixir": card("potion", "flask", 25, impacts=lends("force", 4), consumed=True),
    "climber": card("ability", "peak"),
    "keen-ear": card("ability", "eye", modifiers=adds("initiative", 1)),
    "rope": card("item", "rope", 1),
    "lantern": card("item", "lantern", 3),
    "lockpicks": card("item", "key", 8),
}

TREASURE = ["ring", "boots", "amulet", "gloves", "potion", "elixir", "bow", "plate", "renewal"]
MARKET = [
    key
    for key, fields in CARDS.items()
    if fields["kind"] != "spell" and 0 < fields["prices"].get("gold", 0) <= 50
]
