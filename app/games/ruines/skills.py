"""Characteristics, skills and the ladder of difficulties."""

from enum import StrEnum

from app.world.text import Text


class Characteristic(StrEnum):
    CARRURE = "carrure"
    ADRESSE = "adresse"
    EMPATHIE = "empathie"
    ESPRIT = "esprit"
    AME = "ame"


class Skill(StrEnum):
    """In the order of the book's eight families of three."""

    ACADEMIQUE, ETHER, NATURE = "academique", "ether", "nature"
    ATHLETISME, EQUITATION, ORIENTATION = "athletisme", "equitation", "orientation"
    LARCIN, DISCRETION, PERCEPTION = "larcin", "discretion", "perception"
    AFFECT, CONCEPT, INSTINCT = "affect", "concept", "instinct"
    COMBAT, ESQUIVE, TIR = "combat", "esquive", "tir"
    DETERMINATION, ENDURANCE, SURVIE = "determination", "endurance", "survie"
    ALCHIMIE, ARTISANAT, MEDECINE = "alchimie", "artisanat", "medecine"
    AUTORITE, BARATIN, INFLUENCE = "autorite", "baratin", "influence"

    @property
    def label(self) -> Text:
        return Text(f"ruines.skill.{self}")

    @property
    def characteristic(self) -> Characteristic:
        return _GOVERNORS[self]


_GOVERNED = {
    Characteristic.CARRURE: "athletisme combat endurance",
    Characteristic.ADRESSE: "larcin discretion esquive tir",
    Characteristic.EMPATHIE: "equitation perception affect survie baratin",
    Characteristic.ESPRIT: "academique concept alchimie artisanat medecine influence",
    Characteristic.AME: "ether nature orientation instinct determination autorite",
}
_GOVERNORS = {skill: key for key, skills in _GOVERNED.items() for skill in skills.split()}

_FAMILY_NAMES = ("lore", "travel", "guile", "magic", "martial", "resilience", "craft", "social")
FAMILIES = {name: tuple(Skill)[3 * i : 3 * i + 3] for i, name in enumerate(_FAMILY_NAMES)}

NEED_SIGHT = frozenset({*FAMILIES["martial"], Skill.PERCEPTION, Skill.ARTISANAT})

LADDER = (7, 10, 13, 16, 19, 22, 25)


def difficulty_label(difficulty: int) -> Text:
    rung = difficulty if difficulty in LADDER else "other"
    return Text(f"ruines.difficulty.{rung}", value=difficulty)
