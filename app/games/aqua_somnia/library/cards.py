"""Kits, gear, spells, and all that can be bought, found or made in the city under the tide."""

from functools import lru_cache
from typing import Any

from app.games.aqua_somnia.library.wording import (
    BONUS_DIE,
    Fields,
    card,
    heals,
    used_up,
    worded,
    wounds,
)
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Kind
from app.world.cards.card import Design
from app.world.text import Text, Translate


def _kit(icon: str, knacks: str = "", **traits: Any) -> Fields:
    quality, price = ("inhabituel", "30g") if "archetype" in traits else ("commun", "8g")
    die = "blue" if "combat" in knacks else "white"
    return card("kit", icon, quality, price, knacks=knacks.split(), die=die, **traits)


def _spell(spell: str, icon: str, price: str) -> Fields:
    return card("spell", icon, price=price, spell=spell)


KITS = {
    "ferry-pole": _kit("boat", "melee flee"),
    "tightrope-slippers": _kit("boot", "dodge speed"),
    "duellist-cape": _kit("sabre", "combat melee feint"),
    "watch-coat": _kit("shield", "combat melee firearms"),
    "harpooner-oilskin": _kit("fish", "combat missiles"),
    "docker-belt": _kit("rope", "combat endure"),
    "smuggler-hood": _kit("pouch", "flee feint"),
    "diving-helm": _kit("wave", "endure"),
    "tide-almanac": _kit("book", "analyse"),
    "surgeon-roll": _kit("heart", "care"),
    "cook-apron": _kit("bowl", "craft"),
    "smith-gloves": _kit("hammer", "craft melee"),
    "carnival-mask": _kit("mask", "feint"),
    "storm-ring": _kit("bolt", "combat missiles"),
    "gull-feather": _kit("feather", "speed flee dodge"),
    "moon-monocle": _kit("moon", "analyse firearms"),
}
ARCHETYPE_KITS = {
    "expert": _kit("scroll", "analyse craft", archetype="expert"),
    "assassin": _kit("dagger", "combat melee missiles feint", archetype="assassin"),
    "courtisane": _kit("flower", "melee firearms feint", archetype="courtisane"),
    "geisha": _kit("feather", "combat melee missiles", archetype="geisha"),
    "dresseur": _kit("paw", archetype="dresseur"),
    "alchimiste": _kit("sun", "craft analyse", archetype="alchimiste"),
    "bricoleur": _kit("hammer", "craft firearms", archetype="bricoleur"),
    "apothicaire": _kit("flask", "craft care missiles", archetype="apothicaire"),
    "summoner": _kit("drop", "care", archetype="summoner"),
    "priest": _kit("bell", "care analyse", archetype="priest"),
    "monk": _kit("ring", "combat dodge", archetype="monk"),
}
_SHOT = {"arm": "ranged", "needs": "missiles"}
WEAPONS = {
    "knife": card("weapon", "dagger", "mediocre", "40c"),
    "rapier": card("weapon", "sabre", "commun", "3g"),
    "boathook": card("weapon", "rope", "commun", "2g", arm="reach", two_handed=True),
    "chain": card("weapon", "mace", "inhabituel", "6g", arm="reach", complex=True),
    "anchor": card("weapon", "axe", "inhabituel", "9g", arm="heavy", two_handed=True),
    "bow": card("weapon", "bow", "commun", "3g", **_SHOT, two_handed=True),
    "harpoon": card("weapon", "aim", "commun", "2g", **_SHOT),
    "vials": card("weapon", "flask", "commun", "4g", **_SHOT),
    "pistol": card("weapon", "aim", "inhabituel", "10g", arm="ranged", needs="firearms"),
    "blunderbuss": card(
        "weapon", "xbow", "inhabituel", "14g", arm="scatter", needs="firearms", two_handed=True
    ),
    "swivel-gun": card("weapon", "xbow", "rare", "45g", arm="ranged", needs="firearms", heavy=True),
    "urchins": card("weapon", "flame", "rare", "40g", arm="area", needs="missiles"),
}
_GRADES = (
    ("white", "mediocre", "6s"),
    ("blue", "commun", "4g"),
    ("red", "inhabituel", "25g"),
    ("black", "rare", "300g"),
)
PROTECTIONS = {
    f"{die}-{kind}": card(kind, icon, quality, price, die=die)
    for kind, icon in (("armour", "user"), ("shield", "shield"))
    for die, quality, price in _GRADES
}
FETISHES = {
    "compass": card("fetish", "map", "inhabituel", "20g", reserve=2),
    "music-box": card("fetish", "star", "inhabituel", "25g", reserve=3),
    "pocket-tide": card("fetish", "wave", "inhabituel", "25g", reserve=3),
    "clockwork-crab": card("fetish", "key", "rare", "60g", reserve=4),
}
SPELLS = {
    "information": _spell("information", "book", "1g"),
    "contact": _spell("contact", "feather", "1g"),
    "voyance": _spell("voyance", "eye", "2g"),
    "soin": _spell("soin", "heart", "5g"),
    "brevet": _spell("brevet", "quill", "20g"),
    "blank": _spell("blank", "cards", "100g"),
    "sanctuary": _spell("sanctuary", "lantern", "30g"),
    "consecrated": _spell("consecrated", "sun", "500g"),
}
WHISTLES = {
    "otter-whistle": card("whistle", "paw", "commun", "6g", knacks=["dodge"]),
    "seahorse-whistle": card("whistle", "fish", "inhabituel", "18g", knacks=["speed"], die="blue"),
    "heron-whistle": card("whistle", "feather", "rare", "70g", knacks=["combat"], die="blue"),
}
OBJECTS = {
    "rusty-key": card("object", "key", "mediocre", "5c"),
    "lantern": card("object", "lantern", "commun", "6s"),
    "rope": card("object", "rope", "commun", "4s"),
    "folding-boat": card("object", "boat", "inhabituel", "7g"),
    "workbench": card("object", "hammer", "inhabituel", "15g", workshop=True),
    "extra-pocket": card("object", "cards", "inhabituel", "12g", slots=1),
    "driftwood": card("ingredient", "tree", "mediocre", "3c"),
    "bell-bronze": card("ingredient", "bell", "commun", "3s"),
    "glow-kelp": card("ingredient", "leaf", "commun", "2s"),
    "night-lotus": card("ingredient", "flower", "inhabituel", "2g"),
    "kraken-ink": card("ingredient", "drop", "rare", "25g"),
    "mussels": card("cooking", "fish", "commun", "1s"),
    "fog-caps": card("cooking", "mushroom", "inhabituel", "1g"),
    "moon-roe": card("cooking", "moon", "rare", "12g"),
    "chowder": used_up(card("object", "bowl", "commun", "5s"), heals(1)),
    "fog-pie": used_up(card("object", "bowl", "inhabituel", "4g"), heals(2)),
    "feast": used_up(card("object", "bowl", "rare", "35g"), heals(4), BONUS_DIE),
    "tonic": used_up(card("object", "flask", "commun", "8s"), heals(2)),
    "daring": used_up(card("object", "flask", "inhabituel", "5g"), BONUS_DIE),
    "gall": used_up(card("object", "skull", "inhabituel", "5g", harm="poison"), wounds(1)),
    "elixir": used_up(card("object", "flask", "rare", "55g"), heals(5), BONUS_DIE),
}
CARDS = KITS | ARCHETYPE_KITS | WEAPONS | PROTECTIONS | FETISHES | SPELLS | WHISTLES | OBJECTS

RECIPES: dict[str, tuple[int, Fields]] = {
    "chowder": (1, {"trade": "cooking", "batch": 2}),
    "fog-pie": (6, {"trade": "cooking", "batch": 2}),
    "feast": (50, {"trade": "cooking", "ingredients": 2}),
    "tonic": (2, {"trade": "brewing", "ingredients": 2}),
    "daring": (8, {"trade": "brewing", "ingredients": 2}),
    "elixir": (80, {"trade": "brewing", "ingredients": 2}),
    "rapier": (5, {"trade": "smithing", "ingredients": 2}),
    "red-shield": (30, {"trade": "smithing", "ingredients": 3}),
    "blue-armour": (5, {"trade": "sewing", "ingredients": 2}),
    "lantern": (1, {}),
    "contact": (40, {}),
    "soin": (120, {"ingredients": 2}),
}
"""For the card that each makes: its price in gold, and its own traits. Its key ends in -recipe."""


@lru_cache(maxsize=8)
def ready_designs(translate: Translate) -> dict[str, Design]:
    designs = {key: worded(translate, key, fields) for key, fields in CARDS.items()}
    recipes = (_recipe(translate, designs[key], *terms) for key, terms in RECIPES.items())
    return designs | {recipe.id: recipe for recipe in recipes}


def _recipe(translate: Translate, product: Design, gold: int, own: Fields) -> Design:
    traits = {**product.traits, **own, "makes": product.name, "product": product.kind}
    return product.but(
        id=f"{product.id}-recipe",
        name=translate(Text("aqua-somnia.ready.recipe", what=product.name)),
        kind=Kind.RECIPE.value,
        quality=product.quality or "rare",
        prices={"gold": float(gold)},
        traits=Traits.model_validate(traits).to_json(),
    )
