"""The adventure sheet, and the few numbers that the book prints for an enemy."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Prose, parsed

SKILL, DEXTERITY, ENDURANCE = 18, 10, 50
POINTS, ENDURANCE_A_POINT = 5, 10
PRIVILEGES = 2
MOST_ENDURANCE = 999

Score = Annotated[int, Field(ge=0, le=99)]
Endurance = Annotated[int, Field(ge=1, le=MOST_ENDURANCE)]


class Talent(StrEnum):
    """The book's compétences spéciales."""

    TWO_WEAPONS = "two-weapons"
    ANIMALS = "animals"
    PLANTS = "plants"
    PSYCHIC = "psychic"


SPECIALTIES = (Talent.TWO_WEAPONS, Talent.PSYCHIC)


class Sheet(Gauged):
    gauges = ("endurance",)

    skill: Score = SKILL
    """Habileté, before weapons and wounds."""
    endurance_max: Endurance = ENDURANCE
    endurance: Annotated[int, Field(ge=0, le=MOST_ENDURANCE)] = ENDURANCE
    wounds: Annotated[int, Field(ge=0, le=999)] = 0
    """The Habileté that grave wounds have taken."""

    def rested(self) -> Self:
        return self.but(endurance=self.endurance_max, wounds=0)


class HeroSheet(Sheet):
    dexterity: Score = DEXTERITY
    privileges: Score = PRIVILEGES
    talents: Annotated[tuple[Talent, ...], Field(max_length=4)] = ()
    specialty: Literal["", "two-weapons", "psychic"] = ""
    notes: Prose = ""

    def knows(self, talent: Talent) -> bool:
        return talent in self.talents or self.masters(talent)

    def masters(self, talent: Talent) -> bool:
        return self.specialty == str(talent)


class EnemySheet(Sheet):
    damage: Score = 0
    protection: Score = 0
    aid: Score = 0
    """Its Facteur d'Entraide."""


def starting_sheet(skill: int, dexterity: int, endurance: int, *talents: Talent) -> HeroSheet:
    """From the points spent on each. A skill chosen alone is a specialty."""
    return HeroSheet.model_validate(
        {
            "skill": SKILL + skill,
            "dexterity": DEXTERITY + dexterity,
            "endurance_max": ENDURANCE + ENDURANCE_A_POINT * endurance,
            "talents": talents,
            "specialty": "" if talents[1:] else talents[0].value,
        }
    )


def sheet_of(one: Character) -> HeroSheet | EnemySheet:
    return hero_sheet(one) if one.is_hero else parsed(EnemySheet, one.sheet)


def hero_sheet(one: Character) -> HeroSheet:
    return parsed(HeroSheet, one.sheet)


def write(draft: Draft, character: str, **fields: object) -> None:
    one = draft.character(character)
    draft.put(one.but(sheet=sheet_of(one).but(**fields).to_json()))


def heroine_of(campaign: Campaign) -> Character | None:
    return next((one for one in campaign.cast if one.is_hero), None)
