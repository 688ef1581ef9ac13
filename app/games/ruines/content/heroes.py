"""Six heroes, ready to play."""

from typing import Any

# fmt: off
HEROES: dict[str, dict[str, Any]] = {
    "milava": {
        "icon": "sabre", "gear": ("sabre", "jack", "buckler", "cordial"),
        "sheet": {
            "carrure": 4, "adresse": 3, "empathie": 2, "esprit": 2, "ame": 3, "vaillance_max": 16,
            "destiny": 4, "food": 4, "prediction": (2, 5, 9, 11),
        },
        "levels": {
            "combat": 4, "esquive": 2, "athletisme": 2, "autorite": 3, "determination": 2,
        },
    },
    "radomir": {
        "icon": "axe", "gear": ("axe", "hatchets", "mail", "cleave", "boots"),
        "sheet": {
            "carrure": 5, "adresse": 2, "empathie": 3, "esprit": 1, "ame": 2, "vaillance_max": 18,
            "destiny": 2, "food": 4, "prediction": (3, 4, 8, 12),
        },
        "levels": {
            "combat": 4, "esquive": 2, "tir": 2, "endurance": 3, "artisanat": 3, "survie": 2,
        },
    },
    "irka": {
        "icon": "bow", "gear": ("bow", "knife", "jack", "hemlock", "keen-eye"),
        "sheet": {
            "carrure": 2, "adresse": 4, "empathie": 4, "esprit": 2, "ame": 2, "vaillance_max": 12,
            "destiny": 3, "food": 4, "prediction": (1, 6, 9),
        },
        "levels": {
            "tir": 3, "esquive": 3, "combat": 1, "discretion": 3, "survie": 3, "orientation": 4,
        },
    },
    "svetla": {
        "icon": "flame", "gear": ("sling", "knife", "cordial", "distraction", "boldness"),
        "sheet": {
            "carrure": 2, "adresse": 3, "empathie": 4, "esprit": 4, "ame": 3, "vaillance_max": 11,
            "destiny": 3, "food": 4, "power": 2, "power_max": 3,
            "prediction": (7, 10),
        },
        "levels": {
            "tir": 2, "esquive": 2, "affect": 3, "ether": 3, "medecine": 3, "alchimie": 2,
        },
    },
    "bogdan": {
        "icon": "mace", "gear": ("flail", "sling", "jack", "cloak", "antidote", "green-thumb"),
        "sheet": {
            "carrure": 4, "adresse": 2, "empathie": 3, "esprit": 2, "ame": 3, "vaillance_max": 15,
            "destiny": 3, "food": 6, "farmer": True, "prediction": (4, 8),
        },
        "levels": {
            "combat": 2, "tir": 1, "endurance": 3, "nature": 4, "survie": 3, "equitation": 2,
        },
    },
    "zorica": {
        "icon": "eye", "gear": ("staff", "salve", "spark", "bulwark", "sap"),
        "sheet": {
            "carrure": 2, "adresse": 2, "empathie": 2, "esprit": 4, "ame": 5, "vaillance_max": 10,
            "destiny": 3, "food": 4, "power": 3, "power_max": 4, "prediction": (3, 6, 12),
        },
        "levels": {
            "esquive": 2, "ether": 3, "concept": 4, "instinct": 2, "academique": 3,
            "determination": 2,
        },
    },
}
# fmt: on
