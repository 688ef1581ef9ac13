"""The ready heroes and adversaries."""

from dataclasses import dataclass

from app.games.donjon.sheet import Characteristic


@dataclass(frozen=True, slots=True)
class ReadyCharacter:
    icon: str
    cards: list[str]
    sheet: dict[str, int | str]


def _hero(icon: str, cards: str, scores: tuple[int, ...], **sheet: int | str) -> ReadyCharacter:
    characteristics = {each.value: n for each, n in zip(Characteristic, scores, strict=True)}
    return ReadyCharacter(icon, cards.split(), {**characteristics, **sheet})


def _adversary(
    icon: str, level: int, hp: int, armour: int, damage: str, cards: str = "", **more: int
) -> ReadyCharacter:
    numbers = {"level": level, "hp_max": hp, "armour_class": armour, **more}
    return ReadyCharacter(icon, cards.split(), {**numbers, "damage": damage})


# fmt: off
HEROES = {
    "bertille": _hero(
        "axe", "great-axe mail gloves potion", (16, 9, 10, 12, 15, 11, 10),
        warrior=1, hp_max=11, capacity=6, alignment="good", height=181, weight=84,
    ),
    "nilo": _hero(
        "dagger", "short-sword sling leather lockpicks", (10, 12, 9, 17, 11, 13, 15),
        thief=1, hp_max=6, capacity=5, height=166, weight=58,
    ),
    "gaudry": _hero(
        "mace", "mace leather shield mending mending blessing", (13, 10, 16, 9, 13, 14, 9),
        priest=1, hp_max=8, capacity=7, alignment="good", height=174, weight=88,
    ),
    "orsane": _hero(
        "flame", "ember lightning gust staff robe", (8, 17, 13, 13, 10, 11, 12),
        mage=1, hp_max=4, capacity=6, height=169, weight=55,
    ),
}
# fmt: on

ADVERSARIES = {
    "rat": _adversary("paw", 1, 3, 11, "1d3", movement=6, sagesse=6),
    "goblin": _adversary("dagger", 1, 5, 10, "1d4", sagesse=8),
    "slinger": _adversary("aim", 1, 4, 11, "1d4", range=6, sagesse=8),
    "skeleton": _adversary("skull", 1, 7, 9, "1d6", movement=4),
    "wolf": _adversary("wolf", 2, 10, 9, "1d6+1", movement=8, to_hit=1),
    "brigand": _adversary("sabre", 2, 12, 8, "1d8", to_hit=1),
    "bonecaller": _adversary("wand", 3, 12, 10, "1d4", sagesse=14, cards="hail mire"),
    "ogre": _adversary("mace", 4, 28, 8, "2d6", movement=4, to_hit=2, sagesse=7),
    "door": _adversary("key", 0, 10, 12, "", movement=0),
}
