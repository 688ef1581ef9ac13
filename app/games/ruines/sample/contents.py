"""The places, gear and people of the sample, all of our own invention.

Each key, and each weapon of an adversary, names the message `ruines.sample.<key>`.
"""

from typing import Any

from app.world.scene import Point

# fmt: off
ZONES: dict[str, tuple[str, tuple[Point, ...]]] = {
    "mound": ("hill", (
        (1.7, 1.6), (3.3, 0.4), (5.8, 0.7), (6.3, 2.5), (6.1, 4.6), (5.7, 6.2), (3.6, 6.2),
        (1.5, 6.1), (1.4, 3.6),
    )),
    "reeds": ("marsh", (
        (6.0, 0.6), (8.4, 0.2), (11.3, 0.5), (10.9, 2.6), (10.5, 4.2), (8.5, 3.9), (6.5, 3.9),
        (6.5, 2.4),
    )),
    "firs": ("forest", (
        (11.5, 0.7), (13.4, 0.3), (15.5, 1.1), (15.7, 3.6), (15.4, 5.9), (13.6, 5.8),
        (11.7, 5.7), (10.7, 4.3), (11.1, 2.6),
    )),
    "lane": ("road", (
        (1.3, 6.3), (3.6, 6.4), (5.7, 6.4), (6.3, 8.4), (6.9, 10.9), (4.2, 11.5), (1.0, 11.0),
        (0.3, 8.8),
    )),
    "ford": ("water", (
        (6.4, 4.1), (8.5, 4.1), (10.5, 4.4), (11.5, 5.9), (11.6, 8.4), (11.7, 10.9),
        (9.4, 11.5), (7.1, 10.9), (6.5, 8.4), (5.9, 6.3),
    )),
    "mill": ("ruins", (
        (11.8, 5.9), (13.6, 6.0), (15.4, 6.1), (15.8, 8.6), (15.3, 11.1), (13.5, 11.4),
        (11.9, 10.9), (11.8, 8.4),
    )),
}

HEROES: dict[str, dict[str, Any]] = {
    "Milava": {
        "icon": "sabre", "at": (7.5, 7.4), "gear": ("sabre", "jack", "buckler", "cordial"),
        "sheet": {
            "carrure": 4, "adresse": 3, "empathie": 2, "esprit": 2, "ame": 3, "vaillance": 11,
            "vaillance_max": 16, "destiny": 4, "food": 4, "prediction": (2, 5, 9, 11),
        },
        "levels": {
            "combat": 4, "esquive": 2, "athletisme": 2, "autorite": 3, "determination": 2,
        },
    },
    "Radomir": {
        "icon": "axe", "at": (2.2, 9.1), "gear": ("axe", "hatchets", "mail", "cleave"),
        "sheet": {
            "carrure": 5, "adresse": 2, "empathie": 3, "esprit": 1, "ame": 2, "vaillance": 13,
            "vaillance_max": 18, "destiny": 2, "food": 4, "fatigue": 1,
            "prediction": (3, 4, 8, 12),
        },
        "levels": {
            "combat": 4, "esquive": 2, "tir": 2, "endurance": 3, "artisanat": 3, "survie": 2,
        },
    },
    "Irka": {
        "icon": "bow", "at": (2.8, 3.6), "gear": ("bow", "knife", "jack", "hemlock", "keen-eye"),
        "sheet": {
            "carrure": 2, "adresse": 4, "empathie": 4, "esprit": 2, "ame": 2, "vaillance": 12,
            "vaillance_max": 12, "destiny": 3, "food": 4, "prediction": (1, 6, 9),
        },
        "levels": {
            "tir": 3, "esquive": 3, "combat": 1, "discretion": 3, "survie": 3, "orientation": 4,
        },
    },
    "Svetla": {
        "icon": "flame", "at": (4.9, 4.3), "gear": ("sling", "knife", "cordial"),
        "sheet": {
            "carrure": 2, "adresse": 3, "empathie": 4, "esprit": 4, "ame": 3, "vaillance": 9,
            "vaillance_max": 11, "destiny": 3, "food": 4, "power": 2, "power_max": 3,
            "prediction": (7, 10),
        },
        "levels": {
            "tir": 2, "esquive": 2, "affect": 3, "ether": 3, "medecine": 3, "alchimie": 2,
        },
    },
}

ADVERSARIES: dict[str, dict[str, Any]] = {
    "grey-wolf": {
        "icon": "wolf", "at": (10.2, 6.9),
        "sheet": {
            "vaillance": 12, "vaillance_max": 12, "protection": 1, "combat": 6, "esquive": 6,
            "athletisme": 7, "perception": 8, "weapon": "fangs", "damage": 3,
        },
    },
    "ash-wolf": {
        "icon": "wolf", "at": (8.2, 2.4),
        "sheet": {
            "vaillance": 7, "vaillance_max": 12, "protection": 1, "combat": 6, "esquive": 6,
            "athletisme": 7, "perception": 8, "weapon": "fangs", "damage": 3,
        },
    },
    "chief": {
        "icon": "mace", "at": (9.7, 9.8),
        "sheet": {
            "vaillance": 15, "vaillance_max": 20, "protection": 3, "combat": 7,
            "determination": 6, "weapon": "mace", "damage": 5,
        },
    },
    "raider": {
        "icon": "dagger", "at": (4.9, 9.4),
        "sheet": {
            "vaillance": 7, "vaillance_max": 10, "protection": 1, "combat": 6,
            "weapon": "cutlass", "damage": 3,
        },
    },
    "shooter": {
        "icon": "xbow", "at": (13.7, 9.3),
        "sheet": {
            "vaillance": 9, "vaillance_max": 9, "protection": 2, "tir": 6, "weapon": "knife",
            "missile": "crossbow", "missile_damage": 4, "missile_reach": "crossbow",
            "wielding": "missile",
        },
    },
    "lookout": {
        "icon": "eye", "at": (13.4, 3.7), "hidden": True,
        "sheet": {
            "vaillance": 8, "vaillance_max": 8, "tir": 5, "perception": 7, "discretion": 7,
            "weapon": "knife", "missile": "bow", "wielding": "missile",
        },
    },
}
# fmt: on

GEAR: dict[str, dict[str, Any]] = {
    "sabre": {"kind": "weapon", "icon": "sabre", "traits": {"damage": 4}},
    "axe": {"kind": "weapon", "icon": "axe", "traits": {"damage": 4}},
    "knife": {"kind": "weapon", "icon": "dagger", "traits": {"damage": 2}},
    "bow": {
        "kind": "weapon",
        "icon": "bow",
        "traits": {"damage": 2, "reach": "bow", "ammunition": 12},
    },
    "sling": {
        "kind": "weapon",
        "icon": "aim",
        "traits": {"damage": 1, "reach": "sling", "ammunition": 20},
    },
    "hatchets": {
        "kind": "weapon",
        "icon": "axe",
        "traits": {"damage": 3, "reach": "thrown", "ammunition": 2},
    },
    "jack": {"kind": "armour", "icon": "shield", "traits": {"protection": 2}},
    "mail": {"kind": "armour", "icon": "shield", "traits": {"protection": 3}},
    "buckler": {
        "kind": "armour",
        "icon": "shield",
        "traits": {"protection": 1, "feat": {"protection": 4}},
    },
    "cordial": {
        "kind": "item",
        "icon": "flask",
        "consumed": True,
        "impacts": [{"kind": "heal", "amount": 4}],
    },
    "hemlock": {
        "kind": "item",
        "icon": "flask",
        "consumed": True,
        "impacts": [{"kind": "afflict", "condition": "venom"}],
    },
    "keen-eye": {
        "kind": "talent",
        "icon": "eye",
        "modifiers": [{"target": "perception", "amount": 2}],
    },
    "cleave": {"kind": "talent", "icon": "drop", "traits": {"feat": {"condition": "bleeding"}}},
}
