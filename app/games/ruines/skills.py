"""Page 10: the five characteristics, and the 24 skills that they govern."""

from enum import StrEnum

from app.rules.book.labels import Labelled, choices


class Characteristic(StrEnum):
    CARRURE = "carrure"
    ADRESSE = "adresse"
    EMPATHIE = "empathie"
    ESPRIT = "esprit"
    AME = "ame"


class Skill(Labelled, prefix="ruines.skill"):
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
    def characteristic(self) -> Characteristic:
        return _CHARACTERISTIC_OF[self]


_SKILLS_OF = {
    Characteristic.CARRURE: "athletisme combat endurance",
    Characteristic.ADRESSE: "larcin discretion esquive tir",
    Characteristic.EMPATHIE: "equitation perception affect survie baratin",
    Characteristic.ESPRIT: "academique concept alchimie artisanat medecine influence",
    Characteristic.AME: "ether nature orientation instinct determination autorite",
}
_CHARACTERISTIC_OF = {skill: key for key, skills in _SKILLS_OF.items() for skill in skills.split()}
_FAMILY_NAMES = ("lore", "travel", "guile", "magic", "martial", "resilience", "craft", "social")
FAMILIES = {name: tuple(Skill)[3 * i : 3 * i + 3] for i, name in enumerate(_FAMILY_NAMES)}
SKILL_CHOICES = choices(Skill)
