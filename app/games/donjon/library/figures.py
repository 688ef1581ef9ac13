"""The ready characters: an emblem, the keys of their cards, and a sheet."""

from app.games.donjon.words import Calling, Characteristic

Sketch = tuple[str, str, dict[str, int | str]]


def hero(icon: str, cards: str, scores: tuple[int, ...], **sheet: int | str) -> Sketch:
    return icon, cards, {**dict(zip(Characteristic, scores, strict=True)), **sheet}


def foe(icon: str, level: int, hp: int, armour: int, damage: str, **more: int | str) -> Sketch:
    sheet = {"level": level, "hp_max": hp, "armour_class": armour, "damage": damage, **more}
    return icon, str(sheet.pop("cards", "")), sheet


# fmt: off
HEROES = {
    "bertille": hero(
        "axe", "great-axe mail gloves potion", (16, 9, 10, 12, 15, 11, 10),
        warrior=1, hp_max=11, capacity=6, alignment="good", height=181, weight=84,
    ),
    "nilo": hero(
        "dagger", "short-sword sling leather lockpicks", (10, 12, 9, 17, 11, 13, 15),
        thief=1, hp_max=6, capacity=5, height=166, weight=58,
    ),
    "gaudry": hero(
        "mace", "mace leather shield mending mending blessing", (13, 10, 16, 9, 13, 14, 9),
        priest=1, hp_max=8, capacity=7, alignment="good", height=174, weight=88,
    ),
    "orsane": hero(
        "flame", "ember lightning gust staff robe", (8, 17, 13, 13, 10, 11, 12),
        mage=1, hp_max=4, capacity=6, height=169, weight=55,
    ),
}
# fmt: on

ADVERSARIES = {
    "rat": foe("paw", 1, 3, 11, "1d3", movement=6, sagesse=6),
    "goblin": foe("dagger", 1, 5, 10, "1d4", sagesse=8),
    "slinger": foe("aim", 1, 4, 11, "1d4", range=6, sagesse=8),
    "skeleton": foe("skull", 1, 7, 9, "1d6", movement=4),
    "wolf": foe("wolf", 2, 10, 9, "1d6+1", movement=8, to_hit=1),
    "brigand": foe("sabre", 2, 12, 8, "1d8", to_hit=1),
    "bonecaller": foe("wand", 3, 12, 10, "1d4", sagesse=14, cards="hail mire"),
    "ogre": foe("mace", 4, 28, 8, "2d6", movement=4, to_hit=2, sagesse=7),
    "door": foe("key", 0, 10, 12, "", movement=0),
}

KITS = {
    Calling.WARRIOR: "sword|mace mail shield potion rope gloves lantern climber",
    Calling.THIEF: "short-sword leather sling lockpicks potion rope keen-ear lantern climber",
    Calling.PRIEST: "mace leather mending shield blessing mending potion lantern rope",
    Calling.MAGE: "ember staff lightning robe gust potion stone-skin mire lantern",
}
"""Of `a|b`, a hero is dealt the first that it can use."""
