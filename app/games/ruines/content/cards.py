"""Weapons, armour, potions, travel gear and talents."""

from typing import Any

CardFields = dict[str, Any]


def _card(kind: str, icon: str, *modifiers: tuple[str, int], **traits: Any) -> CardFields:
    bonuses = [{"target": target, "amount": amount} for target, amount in modifiers]
    return {"kind": kind, "icon": icon, "modifiers": bonuses, "traits": traits}


def _potion(**impact: Any) -> CardFields:
    return {**_card("item", "flask"), "consumed": True, "impacts": [impact]}


CARDS: dict[str, CardFields] = {
    "sabre": _card("weapon", "sabre", damage=4),
    "sword": _card("weapon", "sabre", damage=3, feat={"protection": 3}),
    "axe": _card("weapon", "axe", damage=4),
    "maul": _card("weapon", "mace", ("combat", -1), damage=6),
    "flail": _card("weapon", "mace", damage=3),
    "knife": _card("weapon", "dagger", damage=2),
    "staff": _card("weapon", "mace", ("esquive", 1), damage=1),
    "bow": _card("weapon", "bow", damage=2, reach="bow", ammunition=12),
    "crossbow": _card("weapon", "xbow", damage=4, reach="crossbow", ammunition=8),
    "sling": _card("weapon", "aim", damage=1, reach="sling", ammunition=20),
    "hatchets": _card("weapon", "axe", damage=3, reach="thrown", ammunition=2),
    "jack": _card("armour", "shield", protection=2),
    "mail": _card("armour", "shield", protection=3),
    "plates": _card("armour", "shield", ("esquive", -1), ("discretion", -2), protection=4),
    "buckler": _card("armour", "shield", protection=1, feat={"protection": 4}),
    "cordial": _potion(kind="heal", amount=4),
    "elixir": _potion(kind="heal", amount=8),
    "antidote": _potion(kind="cure", condition="poisoned"),
    "salve": _potion(kind="cure", condition="bleeding"),
    "brandy": _potion(kind="modify", target="damage", amount=2, until="fight"),
    "hemlock": _potion(kind="afflict", condition="venom"),
    "boots": _card("travel", "peak", value=1),
    "cloak": _card("travel", "leaf", value=1),
    "mule": _card("travel", "rope", ("discretion", -2), value=2),
    "keen-eye": _card("talent", "eye", ("perception", 2)),
    "cleave": _card("talent", "drop", feat={"condition": "bleeding"}),
    "green-thumb": _card("talent", "leaf", ("nature", 2)),
    "steady-hands": _card("talent", "heart", ("medecine", 2)),
    "grit": _card("talent", "aim", feat={"condition": "blinded"}),
}
