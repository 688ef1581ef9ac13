"""The places, gear and people of the sample, all of our own invention.

Each key, and each weapon of an adversary, names the message `ruines.sample.<key>`.
"""

from typing import Any

from app.world.scene import Point

# fmt: off
ZONES: dict[str, tuple[str, tuple[Point, ...]]] = {
    "mound": ("hill", (
        (0.9, 1.5), (2.8, 0.3), (5.7, 0.6), (6.1, 2.4), (6.1, 4.1), (5.6, 6.3), (3.2, 6.3),
        (0.8, 6.2), (0.5, 3.7),
    )),
    "reeds": ("marsh", (
        (5.7, 0.6), (8.4, 0.2), (11.4, 0.6), (11.0, 2.6), (10.6, 4.3), (8.4, 4.0), (6.1, 4.1),
        (6.1, 2.4),
    )),
    "firs": ("forest", (
        (11.4, 0.6), (13.4, 0.3), (15.5, 1.0), (15.8, 3.6), (15.5, 6.0), (13.6, 5.9),
        (11.7, 5.8), (10.6, 4.3), (11.0, 2.6),
    )),
    "lane": ("road", (
        (0.8, 6.2), (3.2, 6.3), (5.6, 6.3), (6.3, 8.4), (6.9, 11.2), (4.1, 11.8), (0.9, 11.3),
        (0.2, 8.8),
    )),
    "ford": ("water", (
        (6.1, 4.1), (8.4, 4.0), (10.6, 4.3), (11.7, 5.8), (11.7, 8.4), (11.8, 11.2),
        (9.4, 11.8), (6.9, 11.2), (6.3, 8.4), (5.6, 6.3),
    )),
    "mill": ("ruins", (
        (11.7, 5.8), (13.6, 5.9), (15.5, 6.0), (15.8, 8.6), (15.4, 11.3), (13.6, 11.7),
        (11.8, 11.2), (11.7, 8.4),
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
        "icon": "bow", "at": (2.3, 3.7), "gear": ("bow", "knife", "jack", "hemlock", "keen-eye"),
        "sheet": {
            "carrure": 2, "adresse": 4, "empathie": 4, "esprit": 2, "ame": 2, "vaillance": 12,
            "vaillance_max": 12, "destiny": 3, "food": 4, "prediction": (1, 6, 9),
        },
        "levels": {
            "tir": 3, "esquive": 3, "combat": 1, "discretion": 3, "survie": 3, "orientation": 4,
        },
    },
    "Svetla": {
        "icon": "flame", "at": (4.3, 4.3), "gear": ("sling", "knife", "cordial"),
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
        "icon": "wolf", "at": (7.7, 2.2),
        "sheet": {
            "vaillance": 7, "vaillance_max": 12, "protection": 1, "combat": 6, "esquive": 6,
            "athletisme": 7, "perception": 8, "weapon": "fangs", "damage": 3,
        },
    },
    "chief": {
        "icon": "mace", "at": (7.9, 10.0),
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
