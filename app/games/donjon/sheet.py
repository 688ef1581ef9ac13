"""What is written on a sheet."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, model_validator

from app.games.donjon.dice import WrittenDice
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character, Side
from app.world.entity import MAX_COUNT, Amount, Count, Id, Label, Prose, parsed
from app.world.journal.change import Path
from app.world.refusal import Invalid
from app.world.text import Text

TOP_LEVEL = 5
UNARMOURED = 12
HIGHEST_SCORE = 99
MOST_ALLOWED = 200

Score = Annotated[int, Field(ge=1, le=HIGHEST_SCORE)]
Level = Annotated[int, Field(ge=0, le=TOP_LEVEL)]
Squares = Annotated[int, Field(ge=0, le=99)]
Faces = Annotated[tuple[Annotated[int, Field(ge=1, le=20)], ...], Field(min_length=1, max_length=4)]
SetOfRolls = Annotated[tuple[Faces, ...], Field(min_length=8, max_length=8)]


class Characteristic(Labelled, prefix="donjon.characteristic"):
    FORCE = "force"
    INTELLIGENCE = "intelligence"
    SAGESSE = "sagesse"
    DEXTERITE = "dexterite"
    CONSTITUTION = "constitution"
    CHARISME = "charisme"
    VITESSE = "vitesse"


class HeroClass(Labelled, prefix="donjon.calling"):
    """Commands and stored data call it a `calling`, since `class` is taken."""

    WARRIOR = "warrior"
    THIEF = "thief"
    PRIEST = "priest"
    MAGE = "mage"


class Alignment(Labelled, prefix="donjon.alignment"):
    GOOD = "good"
    NEUTRAL = "neutral"
    EVIL = "evil"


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
    """Hit points. A sheet that is given none has `hp_max`. Only the GM edits a dead hero's."""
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
    """`warrior`, `thief`, `priest` and `mage` are the level in each class. The GM edits them."""

    warrior: Level = 0
    thief: Level = 0
    priest: Level = 0
    mage: Level = 0
    capacity: Count = 4
    """The limit on cards, before gifts."""
    alignment: Alignment = Alignment.NEUTRAL
    race: Label = ""
    height: Count = 170
    """In centimetres."""
    weight: Count = 70
    """In kilograms."""
    allowed: tuple[Id, ...] = Field(default=(), max_length=MOST_ALLOWED)
    """The ids of the cards that the GM allows in spite of the rules."""
    died_at: Annotated[int, Field(ge=-MAX_COUNT, le=0)] = 0
    """The hit points that it died with, or 0 while it lives."""
    spells_cast: Count = 0
    """How many of a priest's remembered spells are spent, until the next day."""
    step: Step = Step.ROLL
    """What comes next in creation. A sheet that is given a class starts at `done`."""
    sets: tuple[SetOfRolls, ...] = Field(default=(), max_length=2)
    """The two sets of rolls for the characteristics, on show until creation is over."""
    draws: tuple[Count, ...] = Field(default=(), max_length=4)
    """The other dice of creation, likewise: hit points, cards, gold, alignment."""

    @model_validator(mode="before")
    @classmethod
    def _already_made(cls, given: Any) -> Any:
        has_a_class = isinstance(given, dict) and any(given.get(each) for each in HeroClass)
        return {"step": Step.DONE, **given} if has_a_class else given

    @property
    def levels(self) -> dict[HeroClass, int]:
        return {each: level for each in HeroClass if (level := getattr(self, each))}

    @property
    def level(self) -> int:
        return sum(self.levels.values())


class AdversarySheet(Sheet):
    """`armour_class`, `to_hit` and `movement` come before the bonuses of its characteristics."""

    level: Annotated[int, Field(ge=0, le=99)] = 1
    armour_class: Annotated[int, Field(ge=-20, le=20)] = UNARMOURED
    to_hit: Amount = 0
    weapon: Label = ""
    """The name of its own attack, which needs no card."""
    damage: WrittenDice = "1d6"
    """That attack's dice, written as on a card."""
    range: Squares = 0
    """That attack's range, in squares. 0 reaches the next one."""
    movement: Squares = 5


_FIELD_LABELS = {each.value: each.label for each in (*Characteristic, *HeroClass)}


def field_label(path: Path) -> Text:
    return _FIELD_LABELS.get(path[0]) or Text(f"donjon.field.{path[0]}")


def sheet_model(side: Side) -> type[HeroSheet | AdversarySheet]:
    return HeroSheet if side is Side.HERO else AdversarySheet


def sheet_of(character: Character) -> HeroSheet | AdversarySheet:
    if character.is_hero:
        return parsed(HeroSheet, character.sheet)
    return parsed(AdversarySheet, character.sheet)


def hero_sheet(draft: Draft, character: str) -> HeroSheet:
    """Raises `Invalid` for an adversary."""
    sheet = sheet_of(draft.character(character))
    if not isinstance(sheet, HeroSheet):
        raise Invalid("donjon.heroes-only", field="character")
    return sheet
