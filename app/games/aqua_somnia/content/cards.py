"""Kits, gear, spells, and all that can be bought, found or made in the city under the tide."""

from functools import lru_cache
from typing import Any

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.content.card_wording import (
    BONUS_DIE,
    CardFields,
    card_fields,
    heals,
    ready_design,
    used_up,
    wounds,
)
from app.games.aqua_somnia.terms import CardKind
from app.world.cards.card import Design
from app.world.text import Text, Translate
from app.world.torch import LANTERN


def _kit(icon: str, knacks: str = "", **traits: Any) -> CardFields:
    quality, price = ("inhabituel", "30g") if "archetype" in traits else ("commun", "8g")
    die = "blue" if "combat" in knacks else "white"
    return card_fields("kit", icon, quality, price, knacks=knacks.split(), die=die, **traits)


def _spell(spell: str, icon: str, price: str) -> CardFields:
    return card_fields("spell", icon, price=price, spell=spell)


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
    "knife": card_fields("weapon", "dagger", "mediocre", "40c"),
    "rapier": card_fields("weapon", "sabre", "commun", "3g"),
    "boathook": card_fields("weapon", "rope", "commun", "2g", arm="reach", two_handed=True),
    "chain": card_fields("weapon", "mace", "inhabituel", "6g", arm="reach", complex=True),
    "anchor": card_fields("weapon", "axe", "inhabituel", "9g", arm="heavy", two_handed=True),
    "bow": card_fields("weapon", "bow", "commun", "3g", **_SHOT, two_handed=True),
    "harpoon": card_fields("weapon", "aim", "commun", "2g", **_SHOT),
    "vials": card_fields("weapon", "flask", "commun", "4g", **_SHOT),
    "pistol": card_fields("weapon", "aim", "inhabituel", "10g", arm="ranged", needs="firearms"),
    "blunderbuss": card_fields(
        "weapon", "xbow", "inhabituel", "14g", arm="scatter", needs="firearms", two_handed=True
    ),
    "swivel-gun": card_fields(
        "weapon", "xbow", "rare", "45g", arm="ranged", needs="firearms", heavy=True
    ),
    "urchins": card_fields("weapon", "flame", "rare", "40g", arm="area", needs="missiles"),
}
_GRADES = (
    ("white", "mediocre", "6s"),
    ("blue", "commun", "4g"),
    ("red", "inhabituel", "25g"),
    ("black", "rare", "300g"),
)
PROTECTIONS = {
    f"{die}-{kind}": card_fields(kind, icon, quality, price, die=die)
    for kind, icon in (("armour", "user"), ("shield", "shield"))
    for die, quality, price in _GRADES
}
FETISHES = {
    "compass": card_fields("fetish", "map", "inhabituel", "20g", reserve=2),
    "music-box": card_fields("fetish", "star", "inhabituel", "25g", reserve=3),
    "pocket-tide": card_fields("fetish", "wave", "inhabituel", "25g", reserve=3),
    "clockwork-crab": card_fields("fetish", "key", "rare", "60g", reserve=4),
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
    "otter-whistle": card_fields("whistle", "paw", "commun", "6g", knacks=["dodge"]),
    "seahorse-whistle": card_fields(
        "whistle", "fish", "inhabituel", "18g", knacks=["speed"], die="blue"
    ),
    "heron-whistle": card_fields(
        "whistle", "feather", "rare", "70g", knacks=["combat"], die="blue"
    ),
}
OBJECTS = {
    "rusty-key": card_fields("object", "key", "mediocre", "5c"),
    "lantern": card_fields("object", "lantern", "commun", "6s") | {"light": LANTERN.to_json()},
    "rope": card_fields("object", "rope", "commun", "4s"),
    "folding-boat": card_fields("object", "boat", "inhabituel", "7g"),
    "workbench": card_fields("object", "hammer", "inhabituel", "15g", workshop=True),
    "extra-pocket": card_fields("object", "cards", "inhabituel", "12g", slots=1),
    "driftwood": card_fields("ingredient", "tree", "mediocre", "3c"),
    "bell-bronze": card_fields("ingredient", "bell", "commun", "3s"),
    "glow-kelp": card_fields("ingredient", "leaf", "commun", "2s"),
    "night-lotus": card_fields("ingredient", "flower", "inhabituel", "2g"),
    "kraken-ink": card_fields("ingredient", "drop", "rare", "25g"),
    "mussels": card_fields("cooking", "fish", "commun", "1s"),
    "fog-caps": card_fields("cooking", "mushroom", "inhabituel", "1g"),
    "moon-roe": card_fields("cooking", "moon", "rare", "12g"),
    "chowder": used_up(card_fields("object", "bowl", "commun", "5s"), heals(1)),
    "fog-pie": used_up(card_fields("object", "bowl", "inhabituel", "4g"), heals(2)),
    "feast": used_up(card_fields("object", "bowl", "rare", "35g"), heals(4), BONUS_DIE),
    "tonic": used_up(card_fields("object", "flask", "commun", "8s"), heals(2)),
    "daring": used_up(card_fields("object", "flask", "inhabituel", "5g"), BONUS_DIE),
    "gall": used_up(card_fields("object", "skull", "inhabituel", "5g", harm="poison"), wounds(1)),
    "elixir": used_up(card_fields("object", "flask", "rare", "55g"), heals(5), BONUS_DIE),
}
CARDS = KITS | ARCHETYPE_KITS | WEAPONS | PROTECTIONS | FETISHES | SPELLS | WHISTLES | OBJECTS
RECIPES: dict[str, tuple[int, CardFields]] = {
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
    designs = {key: ready_design(translate, key, fields) for key, fields in CARDS.items()}
    recipes = (_recipe(translate, designs[key], *terms) for key, terms in RECIPES.items())
    return designs | {recipe.id: recipe for recipe in recipes}


def _recipe(translate: Translate, product: Design, gold: int, own: CardFields) -> Design:
    traits = {**product.traits, **own, "makes": product.name, "product": product.kind}
    return product.but(
        id=f"{product.id}-recipe",
        name=translate(Text("aqua-somnia.ready.recipe", what=product.name)),
        kind=CardKind.RECIPE.value,
        quality=product.quality or "rare",
        prices={"gold": float(gold)},
        traits=CardTraits.model_validate(traits).to_json(),
    )
