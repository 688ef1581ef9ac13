"""Heroes, adversaries and vehicles. `skills` names messages, and `gear` names cards."""

from app.games.escarmouche.content.cards import Values

# fmt: off
HEROES: dict[str, Values] = {
    "bertille": {
        "icon": "sabre", "force": 7, "agility": 5, "hit_points_max": 20,
        "skills": {"sword": 3, "mail": 1, "riding": 2, "command": 3},
        "gear": ("sword", "mail", "tonic"),
    },
    "gaspard": {
        "icon": "axe", "force": 8, "agility": 4, "hit_points_max": 22, "resists_beginner": True,
        "skills": {"axe": 2, "leather": 1, "swimming": 4, "sailing": 3},
        "gear": ("axe", "leather", "rope"),
    },
    "nerine": {
        "icon": "bow", "force": 5, "agility": 8, "hit_points_max": 16,
        "skills": {"bow": 4, "dagger": 2, "leather": 1, "climbing": 4, "stealth": 3, "watch": 3},
        "gear": ("bow", "dagger", "leather", "rations"),
    },
    "ysandre": {
        "icon": "flame", "force": 4, "agility": 5, "hit_points_max": 13, "magic_points_max": 9,
        "magic_beginner": 3, "magic_common": 1, "resists_beginner": True,
        "skills": {"staff": 1, "gambeson": 0, "lore": 5, "haggling": 2},
        "gear": ("staff", "gambeson", "ember", "balm", "bramble"),
    },
}

ADVERSARIES: dict[str, Values] = {
    "smuggler": {
        "icon": "dagger", "hit_points_max": 9, "weapon": "dagger", "attack": 3, "defence": 1,
    },
    "slinger": {
        "icon": "eye", "agility": 6, "hit_points_max": 7,
        "weapon": "sling", "attack": 3, "min_range": 3, "max_range": 25,
    },
    "mastiff": {"icon": "wolf", "agility": 7, "hit_points_max": 8, "weapon": "fangs", "attack": 4},
    "captain": {
        "icon": "mace", "force": 7, "hit_points_max": 18, "resists_beginner": True,
        "weapon": "mace", "attack": 5, "defence": 3,
    },
    "pikeman": {
        "icon": "shield", "hit_points_max": 13,
        "skills": {"spear": 2, "mail": 0}, "gear": ("spear", "mail"),
    },
    "hexer": {
        "icon": "flame", "force": 3, "hit_points_max": 10, "magic_points_max": 7,
        "magic_beginner": 2, "magic_common": 1, "resists_beginner": True, "resists_common": True,
        "gear": ("ember", "murk"),
    },
    "ogre": {
        "icon": "skull", "force": 12, "agility": 3, "hit_points_max": 32,
        "weapon": "trunk", "attack": 8, "defence": 2,
    },
    "wagon": {
        "icon": "xbow", "category": 2, "hit_points_max": 40,
        "weapon": "ballista", "attack": 2, "defence": 3, "min_range": 6, "max_range": 80,
    },
    "cutter": {
        "icon": "boat", "category": 3, "hit_points_max": 60,
        "weapon": "ballista", "attack": 6, "defence": 2, "max_range": 120,
    },
    "galley": {
        "icon": "boat", "category": 5, "hit_points_max": 110,
        "weapon": "catapult", "attack": 4, "defence": -8, "min_range": 10, "max_range": 200,
    },
}

HEROES_VEHICLES: dict[str, Values] = {
    "heron": {
        "icon": "boat", "category": 4, "hit_points_max": 90,
        "weapon": "ballista", "attack": 5, "defence": 4, "max_range": 150,
    },
}
"""Vehicles on the heroes' side. The GM brings them in, and gives them to a player."""
# fmt: on
