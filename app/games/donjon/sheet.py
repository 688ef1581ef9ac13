"""What is written on a sheet. All that follows from it is in `profile`."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, model_validator

from app.games.donjon.dice import Written
from app.games.donjon.words import Alignment, Calling, Characteristic
from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import MAX_COUNT, Amount, Count, Id, Label, Prose, parsed

TOP_LEVEL = 5
UNARMOURED = 12
HIGHEST_SCORE = 99

Score = Annotated[int, Field(ge=1, le=HIGHEST_SCORE)]
Level = Annotated[int, Field(ge=0, le=TOP_LEVEL)]
Squares = Annotated[int, Field(ge=0, le=99)]
Faces = Annotated[tuple[Annotated[int, Field(ge=1, le=20)], ...], Field(min_length=1, max_length=4)]
Set = Annotated[tuple[Faces, ...], Field(min_length=8, max_length=8)]


class Step(StrEnum):
    """What comes next in making a hero."""

    ROLL = "roll"
    KEEP = "keep"
    ASSIGN = "assign"
    FINISH = "finish"
    DONE = "done"


class Sheet(Gauged):
    gauges = ("hp",)

    hp_max: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 6
    hp: Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT)] = 6
    force: Score = 10
    intelligence: Score = 10
    sagesse: Score = 10
    dexterite: Score = 10
    constitution: Score = 10
    charisme: Score = 10
    vitesse: Score = 10
    mount: Annotated[int, Field(ge=1, le=3)] = 1
    """What a horse multiplies movement by."""
    notes: Prose = ""

    def score(self, characteristic: Characteristic) -> int:
        score: int = getattr(self, characteristic)
        return score


class HeroSheet(Sheet):
    warrior: Level = 0
    thief: Level = 0
    priest: Level = 0
    mage: Level = 0
    capacity: Count = 4
    alignment: Alignment = Alignment.NEUTRAL
    race: Label = ""
    height: Count = 170
    weight: Count = 70
    allowed: tuple[Id, ...] = Field(default=(), max_length=200)
    """The cards that the GM allows in spite of the rules."""
    died_at: Annotated[int, Field(ge=-MAX_COUNT, le=0)] = 0
    """The hit points that it died with, or 0 while it lives."""
    spells_cast: Count = 0
    """Those of a priest's memory, since the last night."""
    step: Step = Step.ROLL
    sets: tuple[Set, ...] = Field(default=(), max_length=2)
    draws: tuple[Count, ...] = Field(default=(), max_length=4)
    """The dice of creation, on show until it is over: hit points, cards, gold, alignment."""

    @model_validator(mode="before")
    @classmethod
    def _already_made(cls, given: Any) -> Any:
        classed = isinstance(given, dict) and any(given.get(calling) for calling in Calling)
        return {"step": Step.DONE, **given} if classed else given

    @property
    def levels(self) -> dict[Calling, int]:
        return {calling: level for calling in Calling if (level := getattr(self, calling))}

    @property
    def level(self) -> int:
        return sum(self.levels.values())


class AdversarySheet(Sheet):
    level: Annotated[int, Field(ge=0, le=99)] = 1
    armour_class: Annotated[int, Field(ge=-20, le=20)] = UNARMOURED
    to_hit: Amount = 0
    weapon: Label = ""
    damage: Written = "1d6"
    range: Squares = 0
    movement: Squares = 5


def sheet_of(character: Character) -> HeroSheet | AdversarySheet:
    if character.is_hero:
        return parsed(HeroSheet, character.sheet)
    return parsed(AdversarySheet, character.sheet)


def write(draft: Draft, character: str, /, **fields: Any) -> None:
    one = draft.character(character)
    draft.put(one.but(sheet=sheet_of(one).but(**fields).to_json()))
