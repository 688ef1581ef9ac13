"""Twelve adversaries, from a nuisance to the end of an adventure.

A ready fighter has Combat 8 or 9: 5 is easy to beat, 7 a fair fight, and 9 takes the whole party.
"""

from typing import Any

# fmt: off
ADVERSARIES: dict[str, dict[str, Any]] = {
    "wolf": {
        "icon": "wolf", "vaillance_max": 12, "protection": 1, "combat": 6, "esquive": 6,
        "athletisme": 7, "perception": 8, "weapon": "fangs", "damage": 3,
    },
    "chief": {
        "icon": "mace", "vaillance_max": 20, "protection": 3, "combat": 7, "determination": 6,
        "weapon": "mace", "damage": 5,
    },
    "raider": {
        "icon": "dagger", "vaillance_max": 10, "protection": 1, "combat": 6,
        "weapon": "cutlass", "damage": 3,
    },
    "shooter": {
        "icon": "xbow", "vaillance_max": 9, "protection": 2, "tir": 6, "weapon": "knife",
        "missile": "crossbow", "missile_damage": 4, "missile_reach": "crossbow",
        "wielding": "missile",
    },
    "lookout": {
        "icon": "eye", "vaillance_max": 8, "tir": 5, "perception": 7, "discretion": 7,
        "weapon": "knife", "missile": "bow", "wielding": "missile",
    },
    "crows": {
        "icon": "eye", "vaillance_max": 5, "combat": 4, "esquive": 8, "perception": 8,
        "weapon": "beaks", "damage": 1, "barred_feats": ("trip", "grab", "arm-lock"),
    },
    "boar": {
        "icon": "wolf", "vaillance_max": 16, "protection": 2, "combat": 6, "esquive": 3,
        "athletisme": 7, "determination": 7, "weapon": "tusks", "damage": 4,
        "barred_feats": ("arm-lock",),
    },
    "bear": {
        "icon": "wolf", "vaillance_max": 26, "protection": 2, "combat": 8, "esquive": 3,
        "athletisme": 6, "perception": 6, "weapon": "claws", "damage": 5,
        "barred_feats": ("trip", "grab", "arm-lock"),
    },
    "sellsword": {
        "icon": "shield", "vaillance_max": 15, "protection": 4, "combat": 8, "esquive": 5,
        "determination": 6, "weapon": "sword", "damage": 4,
    },
    "drowned": {
        "icon": "skull", "vaillance_max": 9, "combat": 5, "esquive": 1, "athletisme": 2,
        "discretion": 7, "determination": 9, "weapon": "cold-hands", "damage": 3,
        "barred_feats": ("stun",),
    },
    "wisp": {
        "icon": "flame", "vaillance_max": 4, "combat": 2, "esquive": 9, "tir": 6,
        "weapon": "ember", "damage": 1, "missile": "ember", "missile_reach": "thrown",
        "wielding": "missile", "stance": "dodge", "barred_feats": ("trip", "grab", "arm-lock"),
    },
    "ringer": {
        "icon": "skull", "vaillance_max": 30, "protection": 4, "combat": 9, "esquive": 2,
        "adresse": 3, "determination": 8, "weapon": "clapper", "damage": 5,
        "barred_feats": ("trip", "grab", "arm-lock"),
    },
}
# fmt: on
