"""Weapons, armour, enchanted objects and supplies. Prices are cheap, ordinary and scarce."""

from typing import Any

from app.world.torch import LANTERN

Values = dict[str, Any]
"""The fields of a card or of a sheet, less its words, which come in the reader's language."""
Prices = tuple[int, int, int]


def _card(kind: str, icon: str, weight: float, prices: Prices, **traits: Any) -> Values:
    cheap, ordinary, scarce = prices
    traits |= {"cheap_price": cheap, "scarce_price": scarce}
    price = {"copper": ordinary}
    return {"kind": kind, "icon": icon, "weight": weight, "prices": price, "traits": traits}


def _weapon(icon: str, bonus: int, weight: float, prices: Prices, **traits: Any) -> Values:
    return _card("weapon", icon, weight, prices, bonus=bonus, **traits)


def _missile(icon: str, bonus: int, weight: float, prices: Prices, *span: int) -> Values:
    ranges = dict(zip(("min_range", "max_range"), span, strict=True))
    return _weapon(icon, bonus, weight, prices, handling="ranged", **ranges)


def _spell(icon: str, level: str, prices: Prices, impact: Values, **traits: Any) -> Values:
    return _card("spell", icon, 0.1, prices, level=level, **traits) | {"impacts": [impact]}


def _hurts(amount: int) -> Values:
    return {"kind": "wound", "amount": amount}


def _heals(amount: int) -> Values:
    return {"kind": "heal", "amount": amount}


def _modifies(target: str, amount: int) -> Values:
    return {"kind": "modify", "target": target, "amount": amount, "until": "round"}


ROOTS = {"kind": "afflict", "condition": "rooted", "until": "round"}
ONE_USE = {"consumed": True}

CARDS: dict[str, Values] = {
    "dagger": _weapon("dagger", 1, 0.4, (10, 15, 30)),
    "staff": _weapon("mace", 1, 1.5, (2, 4, 8), handling="pole"),
    "mace": _weapon("mace", 2, 2, (25, 40, 70)),
    "sword": _weapon("sabre", 3, 1.4, (60, 90, 160)),
    "axe": _weapon("axe", 4, 3, (70, 110, 190)),
    "spear": _weapon("arrow", 3, 2.2, (25, 35, 60), handling="pole"),
    "sling": _missile("aim", 1, 0.2, (3, 5, 10), 3, 25),
    "bow": _missile("bow", 2, 1, (45, 70, 120), 6, 60),
    "crossbow": _missile("xbow", 4, 4, (110, 160, 280), 6, 40),
    "gambeson": _card("armour", "shield", 3, (20, 30, 55), bonus=1),
    "leather": _card("armour", "shield", 5, (40, 60, 100), bonus=2),
    "mail": _card("armour", "shield", 11, (110, 160, 300), bonus=3),
    "plate": _card("armour", "shield", 20, (400, 600, 1100), bonus=5),
    "ember": _spell(
        "ring", "beginner", (90, 130, 240), _hurts(1), max_range=20, effect_per_point=1
    ),
    "balm": _spell("gem", "beginner", (70, 100, 180), _heals(1), effect_per_point=1),
    "bark": _spell(
        "leaf", "beginner", (50, 80, 150), _modifies("defence", 1), max_range=15, effect_per_point=1
    ),
    "bramble": _spell("wand", "common", (180, 260, 480), ROOTS, max_range=10, range_per_point=5),
    "murk": _spell(
        "lantern",
        "common",
        (170, 250, 450),
        _modifies("attack", -3),
        max_range=25,
        effect_per_point=1,
    ),
    "thunder": _spell(
        "scroll", "advanced", (200, 300, 550), _hurts(6), max_range=40, effect_per_point=2
    )
    | ONE_USE,
    "dawn": _spell("sun", "expert", (900, 1400, 2500), _heals(10), effect_per_point=3),
    "tonic": _card("item", "flask", 0.3, (15, 25, 50)) | ONE_USE | {"impacts": [_heals(4)]},
    "rope": _card("item", "rope", 2.5, (4, 6, 12)),
    "lantern": _card("item", "lantern", 1, (8, 12, 25)) | {"light": LANTERN.to_json()},
    "rations": _card("item", "bowl", 1, (2, 3, 9)),
}
