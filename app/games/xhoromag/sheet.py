"""The adventure sheet, and the few numbers that a paragraph prints for an enemy."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.book.labels import Labelled
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Prose, parsed

# Under "Statistiques".
STARTING_SKILL = 18
STARTING_DEXTERITY = 10
STARTING_ENDURANCE = 50
# Under "Privilèges Zéro".
ZERO_PRIVILEGES = 2

MOST_ENDURANCE = MOST_WOUNDS = 999

Score = Annotated[int, Field(ge=0, le=99)]
Endurance = Annotated[int, Field(ge=1, le=MOST_ENDURANCE)]


class SpecialSkill(Labelled, prefix="xhoromag.talent"):
    TWO_WEAPONS = "two-weapons"
    ANIMALS = "animals"
    PLANTS = "plants"
    PSYCHIC = "psychic"


class Sheet(Gauged):
    gauges = ("endurance",)

    skill: Score = STARTING_SKILL
    """Habileté, before weapons and wounds."""
    endurance_max: Endurance = STARTING_ENDURANCE
    endurance: Annotated[int, Field(ge=0, le=MOST_ENDURANCE)] = STARTING_ENDURANCE
    """0 is death. Given only `endurance_max`, a new sheet starts at that."""
    wounds: Annotated[int, Field(ge=0, le=MOST_WOUNDS)] = 0
    """The Habileté that grave wounds have taken."""


class HeroSheet(Sheet):
    """The heroine's adventure sheet.

    Endurance and modifiers go through `character.affect`, whose targets are `skill`, `damage`,
    `protection` and `dexterity`.
    """

    dexterity: Score = STARTING_DEXTERITY
    privileges: Score = ZERO_PRIVILEGES
    """The Zero Privileges that she has left."""
    talents: Annotated[tuple[SpecialSkill, ...], Field(max_length=4)] = ()
    """Her special skills."""
    specialty: Literal["", "two-weapons", "psychic"] = ""
    """The special skill in which she specialises, if any."""
    notes: Prose = ""

    def knows(self, skill: SpecialSkill) -> bool:
        return skill in self.talents or self.specialises_in(skill)

    def specialises_in(self, skill: SpecialSkill) -> bool:
        return self.specialty == str(skill)


class EnemySheet(Sheet):
    """What a paragraph prints for an enemy."""

    damage: Score = 0
    """Added to each of its blows."""
    protection: Score = 0
    """Taken off each blow that it receives."""
    aid: Score = 0
    """Its Mutual Aid (Facteur d'Entraide)."""


def sheet_of(one: Character) -> HeroSheet | EnemySheet:
    return hero_sheet(one) if one.is_hero else parsed(EnemySheet, one.sheet)


def hero_sheet(one: Character) -> HeroSheet:
    return parsed(HeroSheet, one.sheet)
